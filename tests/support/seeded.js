// The Park–Miller generator, so that a failure can be played again.

const MODULUS = 2_147_483_647;

export function seeded(seed) {
  const next = () => (seed = (seed * 48_271) % MODULUS);
  return { fraction: () => next() / MODULUS, pick: (choices) => choices[next() % choices.length] };
}
