// Plays Mastermind from the outside.

/** Types a row and tests it. */
export const enter = (game, code) => game.press(...code.toLowerCase(), "Enter");

export async function hearScore(game, code) {
  const [, exact, misplaced] = await game.narration.next(new RegExp(`^Guess \\d+: ${code}\\. (\\d+) exact, (\\d+) misplaced\\.$`));
  return `${exact},${misplaced}`;
}

function score(secret, guess) {
  const count = (code, color) => code.split(color).length - 1;
  const exact = [...guess].filter((color, place) => secret[place] === color).length;
  const shared = [...new Set(guess)].reduce((sum, color) => sum + Math.min(count(secret, color), count(guess, color)), 0);
  return `${exact},${shared - exact}`;
}

/** Wins the classic game by always trying a code that fits. Returns the number of guesses. */
export async function breakCode(game) {
  let codes = [""];
  for (let peg = 0; peg < 4; peg++) codes = codes.flatMap((start) => [..."123456"].map((color) => start + color));
  for (let guesses = 1; ; guesses++) {
    const guess = codes[0];
    await enter(game, guess);
    const heard = await hearScore(game, guess);
    if (heard === "4,0") return guesses;
    codes = codes.filter((code) => score(code, guess) === heard);
  }
}
