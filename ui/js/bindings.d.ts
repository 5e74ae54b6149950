// Generated from the engine's types: UPDATE_BINDINGS=1 cargo test -p pino-engine --lib bindings

export type Alert = "save-recovered" | "save-lost" | "save-newer" | "save-locked" | "disk-full" | "disk-read-only" | "save-failed" | "save-unreadable" | "taken-over";

/**
 * What a result beat: the old figures, where it did. A first one without a hint beats none.
 */
export type Beaten = { stars: number | null, moves: number | null, ms: number | null, sweeps: number | null, };

/**
 * What a puzzle's card says of the player.
 */
export type Best = { record: Record | null, 
/**
 * While there is no record: the fewest pieces that were left with no move.
 */
fewestLeft: number | null, };

/**
 * A tower as block, largest disc and block again: 7 + 1 + 7.
 */
export type BlockSum = { 
/**
 * The pupil's moves: before the largest disc first moved, its own, and the others' since.
 */
played: [number, number, number], 
/**
 * The part under way, from 0; 3 once the tower is finished.
 */
part: number, };

export type BoardView = { game: GameId, 
/**
 * The piece in hand is left out of its place.
 */
places: Array<Place>, hand: Hand | null, 
/**
 * The spots that wear a green ring.
 */
targets: Array<Spot>, 
/**
 * Where the keys act; `null` on a board that is only looked at.
 */
cursor: Spot | null, hint: Move | null, };

/**
 * What a copy added.
 */
export type Brought = { 
/**
 * New or bettered.
 */
lessons: number, records: number, predictions: number, days: number, figures: number, runs: Array<RunKept>, };

export type Candidate = { player: PlayerView, 
/**
 * What the class would get.
 */
results: number, };

/**
 * What holds of a loss's spots, whatever is played.
 */
export type Cause = "no-jump" | "alone" | "apart" | "out-of-reach";

export type ChapterView = { topic: Topic, lessons: Array<LessonCard>, };

/**
 * One setting of free play, such as the number of pegs.
 */
export type Choice = { key: string, values: Array<string>, picked: string, };

/**
 * An `index` is a place among the player's classes.
 */
export type ClassInput = { "type": "open-door", code: string, address: string, } | { "type": "someone-else" } | { "type": "join-class", name: string, } | { "type": "have-key", name: string, } | { "type": "key-picture", picture: string, } | { "type": "another-class" } | { "type": "join-as-another", index: number, } | { "type": "use-key", index: number, } | { "type": "claim-work", index: number, } | { "type": "leave-class", index: number, };

/**
 * Only in the first two is anything reported. One that has ended stays, to say why and to be taken up again.
 */
export type ClassState = "joining" | "member" | "left" | "removed";

export type ClassView = { "step": "classes", player: PlayerView, classes: Array<MembershipView>, } | { "step": "code", address: string, asksAddress: boolean, ended: ClassState | null, } | { "step": "who", class: string | null, pupils: Array<PlayerView>, } | { "step": "name", class: string | null, server: string, } | { "step": "key", pupil: string, pictures: Array<string>, picked: Array<string>, length: number, fault: ComebackFault | null, } | { "step": "whose", pupil: string, players: Array<Candidate>, };

export type Coaching = { 
/**
 * `None` leaves the lesson's own task on show.
 */
remark: Remark | null, marks: Array<LessonMark>, sum: BlockSum | null, };

export type ComebackFault = { "kind": "wrong-key" } | { "kind": "too-many-guesses" } | { "kind": "no-such-class" } | { "kind": "no-keys" } | { "kind": "failed", cause: Failure, };

export type CourseView = { done: number, lessons: number, 
/**
 * Where one press leads, until all are done.
 */
next: PuzzleId | null, chapters: Array<ChapterView>, };

/**
 * The latest happening, for sound, motion and announcements. It stays in later views, so the
 * page acts on it only when `id` changes.
 */
export type Cue = { id: number, event: Happening, };

/**
 * On the daily screen.
 */
export type DailyInput = { "type": "pick-day", date: string, } | { "type": "play-day", game: GameId, date: string, light: boolean, } | { "type": "set-light", on: boolean, } | { "type": "turn-calendar", months: number, };

export type DailyPuzzle = { 
/**
 * The start.
 */
board: BoardView, par: number, 
/**
 * From 1 to 7.
 */
difficulty: number, code: string, 
/**
 * Whether an attempt is under way.
 */
started: boolean, 
/**
 * On its day or later.
 */
best: Best, };

export type DailyView = { today: string, 
/**
 * The player has chosen the light puzzles.
 */
light: boolean, puzzles: Array<DailyPuzzle>, streak: number, bestStreak: number, 
/**
 * Every day of the month on show.
 */
month: Array<DayView>, 
/**
 * The date whose puzzles are on show.
 */
day: string, 
/**
 * Attempts at other daily puzzles, the latest first.
 */
unfinished: Array<UnfinishedDay>, };

export type DayMark = { game: GameId, light: boolean, 
/**
 * Too late for the streak.
 */
late: boolean, };

export type DayView = { date: string, 
/**
 * One for each game that was solved: on that date if it was, and the usual puzzle before the light.
 */
marks: Array<DayMark>, playable: boolean, };

export type DeadEnd = { 
/**
 * The pieces left at the player's last ends of this puzzle, oldest first.
 */
ends: Array<number>, 
/**
 * The player has been stuck here before, never with so few, and has yet to solve it.
 */
isGain: boolean, };

export type DemoCommand = "play" | "pause" | "step" | "speed" | "stop";

/**
 * The demonstration, which free play offers.
 */
export type DemoView = { 
/**
 * While it is, the board and its figures are the demonstration's.
 */
active: boolean, playing: boolean, ended: boolean, 
/**
 * Moves a second.
 */
speed: number, };

export type Direction = "left" | "right" | "up" | "down";

export type DiscoveriesView = { table: Discovery, badGuess: boolean, 
/**
 * `next` leads on with the task, and not with the course.
 */
isInTask: boolean, };

export type Discovery = { rows: Array<DiscoveryRow>, 
/**
 * The discs of the row that the pupil is asked to predict now.
 */
asks: number | null, maxGuess: number, 
/**
 * Empty until the last prediction is made.
 */
rule: Array<RuleRow>, 
/**
 * The pupil has earned the rule, and the teacher has yet to show it.
 */
awaitsTeacher: boolean, };

export type DiscoveryRow = { discs: number, 
/**
 * The lesson that fills the row. The last row is only predicted.
 */
level: PuzzleId | null, 
/**
 * The pupil's fewest moves.
 */
moves: number | null, canBeFewer: boolean, prediction: Prediction | null, };

/**
 * In the editor.
 */
export type EditorInput = { "type": "editor-pick", key: string, value: string, } | { "type": "editor-clear" } | { "type": "start" } | { "type": "keep-figure", name: string, };

export type EditorView = { board: BoardView, 
/**
 * `board` and `jumps`, as in free play.
 */
choices: Array<Choice>, pieces: number, 
/**
 * `null` while the search runs.
 */
verdict: Verdict | null, 
/**
 * `null` for a drawing too small to play.
 */
code: string | null, canUndo: boolean, 
/**
 * The kept figure that is being changed: keeping another drawing or another name updates it.
 */
figureName: string | null, };

export type Entry = { rank: number, name: string, points: number, stars: number, ms: number, 
/**
 * When the run was stored, in RFC 3339.
 */
at: string, };

/**
 * Why the server could not be used just now. Every one of these is worth another try.
 */
export type Failure = "unreachable" | "timeout" | "tls" | "redirect" | "not-ranking" | "unavailable" | "rate-limited";

export type FigureView = { name: string, board: BoardView, code: string, best: Best, impossible: boolean, };

/**
 * The end of a run, which asks for a nickname.
 */
export type FinishView = { run: RunView, maxPoints: number, totalStars: number, ms: number, 
/**
 * The player's name or last nickname, or empty.
 */
nickname: string, hasServer: boolean, };

export type FreeGame = { game: GameId, phases: Array<PhaseView>, 
/**
 * Hanoi: `discs`, `pegs`, `goal` (`last`, `any`). Resta 1: `board` (`english`, `french`),
 * `jumps` (`straight`, `diagonal`), `vacancy` (a hole).
 */
choices: Array<Choice>, 
/**
 * The start that the choices give.
 */
board: BoardView, 
/**
 * Set when that start has no solution: picks that would have one.
 */
instead: Choice | null, 
/**
 * At the start that the choices give.
 */
best: Best, };

/**
 * In free play.
 */
export type FreePlayInput = { "type": "practise", game: GameId, phase: number, } | { "type": "pick", game: GameId, key: string, value: string, } | { "type": "play-variation", game: GameId, } | { "type": "play-code", text: string, } | { "type": "draw-figure" } | { "type": "play-figure", index: number, } | { "type": "edit-figure", index: number, } | { "type": "delete-figure", index: number, } | { "type": "continue-unfinished", id: number, } | { "type": "forget-unfinished", id: number, };

export type FreePlayView = { games: Array<FreeGame>, figures: Array<FigureView>, 
/**
 * Whether there is a finished puzzle for `review` to open.
 */
canReview: boolean, 
/**
 * Every puzzle that was begun, the latest first.
 */
unfinished: Array<UnfinishedPuzzle>, };

export type GameCard = { 
/**
 * With no stars, there is no run to continue.
 */
run: RunView, 
/**
 * The start of the phase that the run is in.
 */
board: BoardView, 
/**
 * The most points that this player has made.
 */
best: number | null, 
/**
 * The most stars ever won at each phase, in a run or not.
 */
bestStars: Array<number>, 
/**
 * The moves of the attempt that CONTINUAR returns to.
 */
keptMoves: number, };

/**
 * One of the registered games.
 */
export type GameId = string;

export type Gesture = "tap" | "drag" | "late-tap";

export type Hand = { from: Spot, piece: Piece, };

export type Happening = { "kind": "lifted", spot: Spot, piece: Piece, } | { "kind": "put-back", spot: Spot, piece: Piece, } | { "kind": "moved", step: Move, piece: Piece, } | { "kind": "undone", step: Move, piece: Piece, } | { "kind": "refused", spot: Spot | null, } | { "kind": "hinted" } | { "kind": "set-up" } | { "kind": "solved", step: Move, piece: Piece, } | { "kind": "drawn", spot: Spot, filled: boolean, };

/**
 * On the home screen.
 */
export type HomeInput = { "type": "full-board" } | { "type": "resume-last" } | { "type": "suggested" };

export type HomeView = { games: Array<GameCard>, fullBoard: BoardView, leftLast: LeftLastView | null, suggestion: Suggestion | null, suggestedBoard: BoardView | null, 
/**
 * Finished runs that still wait for a nickname.
 */
unnamed: number, streak: number, 
/**
 * How many of today's puzzles are still to be solved.
 */
dailiesLeft: number, classes: Array<MembershipView>, player: PlayerView, 
/**
 * How many the device has.
 */
players: number, };

export type Input = { "type": "confirm" } | { "type": "cancel" } | { "type": "home" } | { "type": "open", page: Page, } | { "type": "leave" } | { "type": "escape" } | { "type": "back" } | { "type": "spot", spot: Spot, } | { "type": "digit", digit: number, } | { "type": "arrow", direction: Direction, } | { "type": "point", spot: Spot, } | { "type": "activate" } | { "type": "undo" } | { "type": "hint" } | { "type": "pause" } | { "type": "restart" } | { "type": "next" } | { "type": "play-here" } | { "type": "sync-now" } | { "type": "dismiss-alert" } | { "type": "set-language", language: Language | null, } | { "type": "set-theme", theme: Theme, } | { "type": "set-muted", muted: boolean, } | { "type": "set-easy-to-see", on: boolean, } | { "type": "set-server", address: string, } | { "type": "review" } | { "type": "demo", command: DemoCommand, } | { "type": "open-link", text: string, } | { "type": "redo" } | { "type": "learn-packages" } | { "type": "undo-as-hinted" } | { "type": "choose-player", id: PlayerId, } | { "type": "open-task", level: PuzzleId, } | { "type": "predict", text: string, } | HomeInput | RunInput | PlayInput | ResultInput | ReviewInput | FreePlayInput | EditorInput | DailyInput | RankingInput | PlayersInput | LessonInput | ClassInput;

export type KeptBackView = { game: GameId, name: string, points: number, };

export type Language = "pt" | "en";

/**
 * The run that the player named last, and the places that it has now.
 */
export type LastRunView = { game: GameId, points: number, deviceRank: number | null, siteRank: number | null, 
/**
 * Its row in the site's table on show, which may be older than `site_rank`.
 */
siteRow: number | null, weekRank: number | null, state: RunState, };

/**
 * A tab shows either its course or its game's rules.
 */
export type LearnView = { tabs: Array<Tab>, tab: Tab, course: CourseView | null, rules: RulesView | null, };

export type LeftLastView = { 
/**
 * As it was left.
 */
board: BoardView, 
/**
 * `null` for a lesson.
 */
origin: Origin | null, };

export type LessonCard = { lesson: LessonName, board: BoardView, 
/**
 * 0 until it is solved.
 */
stars: number, 
/**
 * It has an unfinished attempt.
 */
begun: boolean, };

/**
 * In APRENDER.
 */
export type LessonInput = { "type": "turn-to", tab: Tab, topic: string | null, } | { "type": "open-lesson", level: PuzzleId, } | { "type": "carry-block" };

/**
 * Something drawn over the board.
 */
export type LessonMark = { "kind": "hand", from: Spot, to: Spot | null, gesture: Gesture, } | { "kind": "way-back" } | { "kind": "package", spots: Array<Spot>, } | { "kind": "helper", spot: Spot, } | { "kind": "alone", spot: Spot, } | { "kind": "discs", spot: Spot, level: number, count: number, };

/**
 * All that it takes to name a lesson in words.
 */
export type LessonName = { id: PuzzleId, game: GameId, topic: Topic, 
/**
 * Its discs, its marbles, its grade or its place in the topic.
 */
number: number, 
/**
 * Which endgame of its grade it is, from 1.
 */
serial: number | null, 
/**
 * A classic's vacancy and last hole.
 */
ends: Move | null, 
/**
 * It is the central game, which Ernest Bergholt solved in 18 moves.
 */
isBergholts: boolean, };

export type LessonResultView = { lesson: LessonName, board: BoardView, stars: number, moves: number, hinted: boolean, 
/**
 * The moves alone cost a star, whatever a hint did.
 */
fellShort: boolean, 
/**
 * It was won, and the last marble is not where the packages leave it.
 */
otherWay: boolean, sweeps: SweepCount | null, sum: BlockSum | null, table: Discovery | null, badGuess: boolean, next: Onward, };

/**
 * It has no clock, and no minimum that a lesson wants the pupil to find.
 */
export type LessonView = { lesson: LessonName, board: BoardView, 
/**
 * In an experts' lesson.
 */
sweeps: SweepCount | null, 
/**
 * In an endgame: random jumps end in the centre once in so many games.
 */
odds: number | null, 
/**
 * `null` where it is not on offer.
 */
warning: Warning | null, coaching: Coaching, 
/**
 * How many moves one button takes back now.
 */
rewind: number | null, demo: DemoView | null, moves: number, 
/**
 * On the board and in hand.
 */
pieces: number, 
/**
 * No move is left. It holds whichever notice is on show.
 */
stuck: boolean, 
/**
 * Why the lit hint is right.
 */
reason: Reason | null, canUndo: boolean, canRedo: boolean, hinted: boolean, 
/**
 * The most stars that can be had with a hint, for the button's label.
 */
starsWithHint: number, };

export type LevelName = LessonName | { game: GameId, phase: number, };

export type LineView = { moves: number, 
/**
 * How many first moves it shares with the line that solved the puzzle.
 */
fork: number, 
/**
 * The steps whose next move is a mistake.
 */
mistakes: Array<number>, };

/**
 * How the last contact with a server went.
 */
export type Link = { "state": "idle" } | { "state": "busy" } | { "state": "online" } | { "state": "failed", cause: Failure, };

/**
 * A proof, that a child can see on the board, that one piece can no longer be left.
 */
export type Loss = { cause: Cause, spots: Array<Spot>, };

export type MembershipView = { state: ClassState, 
/**
 * Its name, once the server has said it.
 */
class: string | null, pupil: string, server: string, key: Array<string> | null, task: TaskView | null, 
/**
 * Results still to be sent, and those that the server would not take.
 */
waiting: number, refused: number, 
/**
 * Earlier results that go only once the player says that they are theirs.
 */
unclaimed: number, 
/**
 * Why nothing is arriving: the last request failed, or the class said no.
 */
failure: Failure | null, obstacle: Obstacle | null, };

/**
 * One piece carried from a spot to another.
 */
export type Move = `${string}-${string}`;

export type NextStep = "again" | "onward" | "task";

/**
 * A line of text about the last input. `code` and `value` are the page's `data-notice`.
 */
export type Notice = { code: NoticeCode, value: number | null, };

export type NoticeCode = "illegal-move" | "no-jump" | "empty-spot" | "stuck" | "wrong-peg" | "nothing-to-undo" | "too-many-moves" | "hint-elsewhere" | "hint-undo" | "hint-undo-at-most" | "hint-lost" | "hint-impossible" | "hint-unknown" | "name-empty" | "name-too-long" | "name-control" | "name-direction" | "name-taken" | "address-malformed" | "address-scheme" | "address-credentials" | "code-missing" | "code-mistyped" | "code-unknown" | "class-code-missing" | "class-code-mistyped" | "class-address-missing" | "figure-too-small" | "figure-kept" | "too-many-figures" | "spot-taken" | "name-phone" | "name-link" | "too-many-players" | "wrong-answer" | "file-saved" | "file-not-saved" | "player-imported" | "file-too-large" | "file-wrong" | "file-cut" | "file-damaged" | "file-newer";

/**
 * Why a class will not have a pupil just now. None is for good, so what waits goes on waiting.
 */
export type Obstacle = "no-such-class" | "closed" | "full" | "no-classes" | "refused";

/**
 * Where `next` leads from a lesson's result.
 */
export type Onward = "lesson" | "table" | "courses" | "task";

export type Origin = { "kind": "run", phase: number, } | { "kind": "practice", phase: number, } | { "kind": "variation" } | { "kind": "drawn", name: string | null, } | { "kind": "code" } | { "kind": "retry" } | { "kind": "daily", date: string, late: boolean, light: boolean, };

export type PackageKind = "three" | "six" | "l";

export type Page = "ranking" | "settings" | "free-play" | "editor" | "daily" | "finish" | "class" | "players" | "learn" | "challenges" | "discoveries";

export type PhaseView = { phase: number, board: BoardView, pieces: number, par: number, perStar: number, 
/**
 * When the speed bonus runs out.
 */
bonusMs: number, 
/**
 * The most moves for three stars and for two, where stars go by moves.
 */
starLimits: [number, number] | null, best: Best, };

export type Piece = { 
/**
 * Unique on its board and the same after every move, so that looks stay with their piece.
 */
id: number, 
/**
 * A disc's number, 1 being the smallest. Every marble is 1.
 */
size: number, };

export type Place = { spot: Spot, 
/**
 * Where the spot lies on the board's grid, from 0. Pegs are all in row 0.
 */
column: number, row: number, 
/**
 * Bottom first.
 */
pieces: Array<Piece>, 
/**
 * Whether the puzzle is meant to end here.
 */
goal: boolean, };

/**
 * On a board with a clock.
 */
export type PlayInput = { "type": "resume" } | { "type": "game-help" } | { "type": "set-warning", on: boolean, };

export type PlayView = { game: GameId, origin: Origin, 
/**
 * `null` outside a ranked run.
 */
run: RunView | null, 
/**
 * `null` in the pause, which hides the board.
 */
board: BoardView | null, ms: number, 
/**
 * What is left of the speed bonus, from 100 to 0; `null` outside a ranked run.
 */
bonus: number | null, starsInReach: number, 
/**
 * The start is known to have no solution.
 */
impossible: boolean, lesson: Tip | null, demo: DemoView | null, 
/**
 * The share code of the start; `null` in a ranked run.
 */
code: string | null, 
/**
 * The most moves for three stars and for two, where stars go by moves.
 */
starLimits: [number, number] | null, 
/**
 * Whether ONDE EU ERREI? is on offer. It has the price of a hint.
 */
canReview: boolean, deadEnd: DeadEnd | null, 
/**
 * `null` where it is not on offer.
 */
warning: Warning | null, moves: number, 
/**
 * On the board and in hand.
 */
pieces: number, 
/**
 * No move is left. It holds whichever notice is on show.
 */
stuck: boolean, 
/**
 * Why the lit hint is right.
 */
reason: Reason | null, canUndo: boolean, canRedo: boolean, hinted: boolean, 
/**
 * The most stars that can be had with a hint, for the button's label.
 */
starsWithHint: number, };

export type PlayerForm = { 
/**
 * `null` for a new one.
 */
player: PlayerView | null, 
/**
 * The picture on offer, and those that other players have.
 */
picture: number, taken: Array<number>, 
/**
 * Two numbers whose product deletes the player.
 */
challenge: [number, number] | null, };

/**
 * One child, on every device that their file has reached.
 */
export type PlayerId = string;

export type PlayerView = { id: PlayerId, 
/**
 * `null` for a first player who has not needed one. They go by `number`.
 */
name: string | null, number: number, 
/**
 * From 2, where an earlier player has a name that reads the same.
 */
namesake: number | null, classes: Array<string>, picture: number, playing: boolean, };

/**
 * On QUEM VAI JOGAR?.
 */
export type PlayersInput = { "type": "add-player" } | { "type": "edit-player", id: PlayerId, } | { "type": "name-player", name: string, picture: number, } | { "type": "export-player" } | { "type": "delete-player" } | { "type": "answer", text: string, } | { "type": "import-player", text: string, bytes: number, };

export type PlayersView = { players: Array<PlayerView>, 
/**
 * QUEM VAI JOGAR?: nothing else opens before a player is chosen.
 */
choosing: boolean, canAdd: boolean, 
/**
 * A larger file is not to be read.
 */
maxFileBytes: number, form: PlayerForm | null, 
/**
 * Beside the notice that a file was opened: whose it was, and what it added.
 */
opened: [PlayerView, Brought] | null, };

export type Prediction = { guess: number, 
/**
 * `None` while it would give the minimum away.
 */
right: boolean | null, };

/**
 * Such as `hanoi-phase-3`, `resta1-daily-2027-03-10` or, for any other start, its share code in
 * lower case. Saves and servers hold these, so one never changes its meaning.
 */
export type PuzzleId = string;

export type Question = { "code": "restart", moves: number, } | { "code": "new-run", phase: number, points: number, } | { "code": "replace-free", moves: number, } | { "code": "leave-class", waiting: number, } | { "code": "delete-figure", name: string, } | { "code": "drop-oldest", moves: number, } | { "code": "forget-unfinished", moves: number, } | { "code": "remove-row", name: string, } | { "code": "name-withheld" } | { "code": "same-child", classes: Array<string>, };

/**
 * On the ranking screen.
 */
export type RankingInput = { "type": "forget-refused", index: number, } | { "type": "remove-row", game: GameId, rank: number, } | { "type": "rename-refused", index: number, name: string, } | { "type": "send-kept", index: number, };

export type RankingTable = { game: GameId, device: Array<Entry>, 
/**
 * The site's TOP 5 as last seen, and when (RFC 3339); `null` if it never was.
 */
site: Array<Entry> | null, seenAt: string | null, 
/**
 * `null` if this week's has not been seen, or the server knows no weeks.
 */
week: Array<Entry> | null, };

export type RankingView = { tables: Array<RankingTable>, 
/**
 * With no server, the device's TOP 5 is the ranking.
 */
hasServer: boolean, 
/**
 * Runs in the outbox.
 */
waiting: number, refused: Array<RefusedView>, link: Link, last: LastRunView | null, 
/**
 * The player's runs that they chose not to send.
 */
keptBack: Array<KeptBackView>, 
/**
 * Whether `undo` brings a forgotten run back.
 */
canUndo: boolean, };

/**
 * The facts behind a hint, which the page turns into one sentence.
 */
export type Reason = { "code": "disc-free", disc: number, to: Spot, } | { "code": "disc-blocked", disc: number, to: Spot, aside: Array<Spot>, } | { "code": "jumps", winning: number, offered: number, exact: boolean, };

/**
 * The best of each figure, which may come from different attempts.
 */
export type Record = { stars: number, moves: number, 
/**
 * A lesson has no clock.
 */
ms: number | null, 
/**
 * Of a solution that ended on the goal.
 */
sweeps: number | null, 
/**
 * The puzzle has only been solved with a hint.
 */
hinted: boolean, };

export type RefusedView = { game: GameId, name: string, points: number, 
/**
 * The server's code, and its own words in English.
 */
error: string, message: string, canRename: boolean, };

export type Remark = { "code": "show", step: Move, gesture: Gesture, } | { "code": "put-back", spot: Spot, } | { "code": "move-block", discs: number, to: Spot, canCarry: boolean, } | { "code": "move-largest", disc: number, to: Spot, } | { "code": "start-towards", discs: number, to: Spot, } | { "code": "good-start" } | { "code": "smallest-turn", round: Array<Spot>, } | { "code": "other-turn" } | { "code": "mend", disc: number, to: Spot, aside: Spot | null, } | { "code": "longer", undo: number, } | { "code": "package", kind: PackageKind, number: number, of: number, marbles: Array<Spot>, helper: Spot, step: Move | null, } | { "code": "last-jump" } | { "code": "other-way" } | { "code": "alone", marbles: Array<Spot>, undo: number, } | { "code": "lost", undo: number, };

/**
 * On a result.
 */
export type ResultInput = { "type": "again" } | { "type": "onward" };

export type ResultView = { game: GameId, origin: Origin, 
/**
 * With this phase counted; `null` outside a ranked run.
 */
run: RunView | null, 
/**
 * The solved position.
 */
board: BoardView, stars: number, moves: number, 
/**
 * `null` while the player's class is still to discover it.
 */
par: number | null, ms: number, hinted: boolean, 
/**
 * `null` outside a ranked run.
 */
tally: Tally | null, 
/**
 * The share code of the start; `null` in a ranked run and after a retry.
 */
code: string | null, 
/**
 * The days in a row, after a daily puzzle that counted for them.
 */
streak: number | null, 
/**
 * What the moves alone earn.
 */
starsUnaided: number, 
/**
 * The player's record, with this result counted.
 */
best: Record | null, beat: Beaten, 
/**
 * The moves, when those of one piece in a row count as one; and, if they ended on the goal, the fewest there can be.
 */
sweeps: number | null, fewestSweeps: number | null, 
/**
 * What to offer first.
 */
nextStep: NextStep | null, canAgain: boolean, 
/**
 * It is a retry whose review is gone, as another puzzle was solved since.
 */
reviewIsGone: boolean, };

/**
 * In a review.
 */
export type ReviewInput = { "type": "seek", line: number, step: number, } | { "type": "retry" };

export type ReviewView = { 
/**
 * After `step` moves of line `line`. Where the next move is a mistake, a good one is lit.
 */
board: BoardView, 
/**
 * The line that solved the puzzle, then those that were undone, oldest first.
 */
lines: Array<LineView>, 
/**
 * Each mistake once: the first line that has it, and its step.
 */
mistakes: Array<[number, number]>, 
/**
 * The start has no solution, so no move could be a mistake.
 */
impossible: boolean, line: number, step: number, 
/**
 * The move that the player made from here; `null` at the line's end.
 */
next: Move | null, 
/**
 * Whether every move has been judged. If not, more mistakes may hide.
 */
complete: boolean, 
/**
 * Whether `retry` can play on from here.
 */
open: boolean, 
/**
 * How many older undone lines are gone.
 */
forgotten: number, 
/**
 * The attempt is still being played, and `retry` takes it back to the position on show.
 */
unfinished: boolean, 
/**
 * The next move is a mistake that is known to leave no solution. Others only cost a star.
 */
loses: boolean, 
/**
 * What the next move makes plain, of why there is no solution.
 */
loss: Loss | null, };

export type RuleRow = { discs: number, 
/**
 * In decimal digits: a number in JSON would lose the last ones.
 */
moves: string, 
/**
 * How long it takes at one move a second.
 */
time: TimeSpan, };

/**
 * The figures that COMO JOGAR quotes, so that the page repeats no rule.
 */
export type RulesView = { game: GameId, 
/**
 * For one that the page does not have, it opens its first.
 */
topic: string, phases: Array<PhaseView>, maxPoints: number, maxStars: number, starsWithHint: number, fullBonus: number, 
/**
 * The player's class is still to discover how many moves a tower takes.
 */
hidesRule: boolean, };

/**
 * Around a ranked run: the home screen, the offer to continue, and the run's end.
 */
export type RunInput = { "type": "enter", game: GameId, } | { "type": "continue" } | { "type": "new-run" } | { "type": "submit", name: string, share: boolean, };

/**
 * The run that stayed, in a game where the copy had one that differed.
 */
export type RunKept = { game: GameId, phase: number, isTheCopys: boolean, };

/**
 * How far a player's last run has got.
 */
export type RunState = "waiting" | "sent" | "refused" | "kept-back";

/**
 * Where a ranked run stands.
 */
export type RunView = { game: GameId, 
/**
 * The phase on show, from 1.
 */
phase: number, phases: number, 
/**
 * The stars of each finished phase.
 */
stars: Array<number>, 
/**
 * The run's total so far.
 */
points: number, };

export type Screen = { "name": "home" } & HomeView | { "name": "resume" } & GameCard | { "name": "play" } & PlayView | { "name": "result" } & ResultView | { "name": "finish" } & FinishView | { "name": "review" } & ReviewView | { "name": "ranking" } & RankingView | { "name": "settings" } & SettingsView | { "name": "free-play" } & FreePlayView | { "name": "editor" } & EditorView | { "name": "daily" } & DailyView | { "name": "class" } & ClassView | { "name": "players" } & PlayersView | { "name": "learn" } & LearnView | { "name": "lesson" } & LessonView | { "name": "lesson-result" } & LessonResultView | { "name": "discoveries" } & DiscoveriesView;

export type SettingsView = { 
/**
 * `null` follows the system.
 */
language: Language | null, 
/**
 * The player's address in its clean form, or empty.
 */
server: string, 
/**
 * The address that holds while the player's is empty.
 */
defaultServer: string | null, link: Link, waiting: number, version: string, 
/**
 * For advice about the network.
 */
system: System, };

/**
 * A place for pieces, on any board. Whether a board has it is the puzzle's business.
 */
export type Spot = string;

export type Suggestion = { "kind": "start", lesson: LessonName, } | { "kind": "method", lesson: LessonName, } | { "kind": "lesson", lesson: LessonName, } | { "kind": "stars", game: GameId, phase: number, } | { "kind": "challenge", lesson: LessonName, } | { "kind": "daily" };

export type SweepCount = { made: number, 
/**
 * These two are of ends on the goal, and are left out beside any other end.
 */
fewest: number | null, 
/**
 * The player's own fewest, in an experts' lesson.
 */
best: number | null, };

export type System = "linux" | "windows" | "macos" | "android" | "ios" | "browser";

export type Tab = "challenges" | GameId;

/**
 * How a phase's points add up: stars × `perStar` = `forStars`, + `bonus` = `total`.
 */
export type Tally = { perStar: number, forStars: number, bonus: number, total: number, };

export type TaskLevel = { id: PuzzleId, name: LevelName, 
/**
 * 0 until it is done.
 */
stars: number, };

export type TaskView = { levels: Array<TaskLevel>, done: number, next: PuzzleId | null, due: string | null, };

export type Theme = "system" | "light" | "dark";

/**
 * A time in its largest whole unit, rounded down.
 */
export type TimeSpan = { count: number, unit: string, };

/**
 * The line that the first phase teaches by.
 */
export type Tip = "lift" | "drop" | "goal";

/**
 * What a lesson teaches, in the order of the courses.
 */
export type Topic = "first-discs" | "discovery" | "block" | "odd-and-even" | "smallest-disc" | "mending" | "first-jumps" | "lone-marble" | "package-of-three" | "package-of-six" | "package-l" | "chain-of-packages" | "endgames" | "fewest-sweeps" | "classics";

export type UnfinishedDay = { game: GameId, date: string, light: boolean, moves: number, };

export type UnfinishedPuzzle = { id: number, game: GameId, origin: Origin, moves: number, 
/**
 * As it was left.
 */
board: BoardView, 
/**
 * Its start is known to have no solution.
 */
impossible: boolean, };

export type Verdict = "too-small" | "solvable" | "elsewhere" | "impossible" | "unknown";

export type View = { 
/**
 * Grows with every change. Views can overtake each other: the page draws only newer ones.
 */
serial: number, language: Language, theme: Theme, muted: boolean, easyToSee: boolean, screen: Screen, 
/**
 * About the last input, or what the board has to say.
 */
notice: Notice | null, 
/**
 * A question over the screen, which `confirm` or `cancel` answers.
 */
question: Question | null, 
/**
 * Something to say about the save, on every screen.
 */
alert: Alert | null, 
/**
 * A search is under way, and a view with its answer will follow. `cancel` stops it.
 */
thinking: boolean, cue: Cue | null, 
/**
 * Where the browser version is, if that is known. A puzzle's link is this, `#` and its code.
 */
webAddress: string | null, };

/**
 * The switch by which the board says at once that there is no solution any more.
 */
export type Warning = "off" | "on" | "checking" | "unsure" | "lost";
