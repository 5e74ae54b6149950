import type { BoardView, Move, Piece, Place, Spot } from "../bindings.js";

/** Lengths are in a scene's own units, from its top left corner. */
export type Point = { x: number; y: number };
export type Area = Point & { width: number; height: number };

/**
 * `lift` is the height over the board, 1 being in hand. A `fade` of 1 is gone. `sunk` goes to 1 as
 * a captured piece settles in the groove, where `slot` is its turn.
 */
export type Pose = Point & { lift: number; fade: number; sunk?: number; slot?: number };

/** A motion: the pose at each moment from 0 to 1. */
export type Route = { ms: number; at(progress: number): Pose };

/** How one of a sprite's two layers shows a pose. */
export type Look = Point & { scale: number; opacity: number };

/** A piece's art, around its own origin. The scene's `middle` passes between the two layers. */
export type Sprite = { area: Area; back: SVGElement[]; front: SVGElement[]; order: number };

/** A curve from `from` to `to` that bends towards `via`. */
export type Curve = { from: Point; via: Point; to: Point; width: number };

/** The move that the player made, for the review. */
export type Review = { mark: Move | null; mistake: boolean };

/** What a lesson lays over a board. A `tone` is one of three colours, from 0. */
export type Mark =
  /** One line round a set of holes. */
  | { kind: "outline"; spots: Spot[]; tone?: number }
  /** A ring and a badge on one hole, and on the marble in it. */
  | { kind: "piece"; spot: Spot; tone?: number }
  /** A frame round `count` discs of a peg, from `level` up. The bottom is level 0. */
  | { kind: "block"; spot: Spot; level: number; count: number; tone?: number }
  /** All the discs as a faint tower on a peg. */
  | { kind: "tower"; spot: Spot; tone?: undefined }
  | HandMark;

/** A ghost hand that taps each spot in turn, or drags from the first to the second. */
export type HandMark = {
  kind: "hand";
  spots: Spot[];
  drag?: boolean;
  /** It waits for the player to stay idle. */
  late?: boolean;
  /** The spots are choices, and a hand that cannot move rests between them. */
  impartial?: boolean;
  /** It plays a jump with pieces of its own, on a card that covers these empty holes. */
  sample?: boolean;
};

/** What a screen asks of a board besides its position. */
export type Extras = {
  /** Shows the letters and numbers that name the holes. */
  coordinates?: boolean;
  /** How many pieces have been captured. Without it, the groove holds those seen leaving. */
  taken?: number;
  /** Only a tap counts, and a swipe scrolls the page. */
  editing?: boolean;
  marks?: Mark[];
};

/** The box to fit, in CSS pixels. */
export type Fit = { width: number; height: number; playable: boolean };

/** All that a game says about its board: how it is drawn and where things go. */
export type Scene = {
  width: number;
  height: number;
  backdrop(): SVGElement[];
  middle(): SVGElement[];
  sprite(piece: Piece): Sprite;
  /** What goes under the front of a piece in that state, unless its sprite has its own. */
  auras?: Record<string, SVGElement>;
  /** What a finger can press to touch the place. */
  area(place: Place): Area;
  /** The ellipse that a ring on the place follows, and the width of its line. */
  ring(place: Place): Point & { rx: number; ry: number; width: number };
  /** What shows that the keys act on the place. */
 cursor(place: Place): SVGElement[];
 /** `lane` is 0, or 1 for an arrow that must keep clear of another. */
  arrow(from: Place, to: Place, lane: number): Curve;
  rest(place: Place, level: number): Pose;
  /** The top of a little jump on the spot. */
 raised(pose: Pose): Pose;
/** Where the piece in hand waits: over the place that it left, or over the cursor's. */
  hover(from: Place, cursor: Place): Place;
  held(place: Place): Pose;
  dragged(pointer: Point): Pose;
  /** The pose from which a piece is set up, and to which it is taken away. */
  above(pose: Pose): Pose;
  /** Where captured pieces rest, in a game that captures. */
  groove?(slot: number): Pose;
  /** The names of the spots, if the backdrop does not show them. */
  coordinates?(): SVGElement[];
  /** The box round `count` pieces of a place, from `level` up. */
  bounds(place: Place, level: number, count: number): Area;
  route(from: Pose, to: Pose): Route;
  looks(pose: Pose): [back: Look, front: Look];
};

export type Painter = {
  /** Whether its scenes have much the same proportions in any box. */
  keepsShape?: boolean;
  /** Changes whenever the same places need another scene. */
  variant(board: BoardView, fit: Fit | null): string;
  /** With no `fit`, the scene takes the proportions that suit it best. */
  scene(board: BoardView, fit: Fit | null): Scene;
};
