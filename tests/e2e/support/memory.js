// Plays Memory from the outside, in a window or on a page.
import { COLORS, see } from "./picture.js";

/** Finds a face-down board on the screen. Cards stop 7% short of their cell's edge. */
export async function findBoard(game, rows = 4, columns = 4) {
  const cards = await see(game, "a face-down board", (picture) => {
    const found = picture.find(COLORS.back);
    return found && Math.abs(found.width / (columns - 0.14) - found.height / (rows - 0.14)) < 1.5 && found;
  });
  const side = cards.width / (columns - 0.14);
  const point = ([row, column], across, down) => [
    cards.x + (column + across - 0.07) * side,
    cards.y + (row + down - 0.07) * side,
  ];
  return {
    side, point,
    cells: Array.from({ length: rows * columns }, (_, index) => [Math.floor(index / columns), index % columns]),
    centre: (cell) => point(cell, 0.5, 0.5),
    /** The card's colour, away from its shape. */
    color: (picture, cell) => picture.at(...point(cell, 0.5, 0.11)),
  };
}

/** Waits for a card to be announced, and returns its face. */
export async function hearCard(game, [row, column]) {
  return (await game.narration.next(new RegExp(`^Row ${row + 1}, column ${column + 1}: (.+)\\.$`)))[1];
}

/** A player who remembers every card. `turn` turns one and returns its face. */
export class Rememberer {
  faces = new Map();
  turns = 0;

  constructor(cells, turn) {
    Object.assign(this, { cells, turn, left: [...cells] });
  }

  saw(cell, face) {
    this.faces.set(String(cell), face);
  }

  take(face) {
    this.left = this.left.filter((cell) => this.faces.get(String(cell)) !== face);
  }

  #twin(cell) {
    const face = this.faces.get(String(cell));
    return face && this.left.find((other) => other !== cell && this.faces.get(String(other)) === face);
  }

  /** Plays one turn, and returns whether it matched. `showing` are cards still up from a miss. */
  async playTurn(showing = this.missed ?? []) {
    const unknown = () => this.left.find((cell) => !this.faces.has(String(cell)));
    const isUp = (cell) => showing.some((up) => String(up) === String(cell));
    const usable = this.left.filter((cell) => !isUp(cell));
    const first = usable.find((cell) => this.#twin(cell)) ?? unknown() ?? usable[0];
    this.saw(first, await this.turn(first));
    const second = this.#twin(first) ?? unknown();
    this.saw(second, await this.turn(second));
    this.turns++;
    const matched = this.#twin(first) === second;
    if (matched) this.take(this.faces.get(String(first)));
    this.missed = matched ? [] : [first, second];
    return matched;
  }

  async win() {
    while (this.left.length > 0) await this.playTurn();
  }
}

export function clicker(game, board) {
  return new Rememberer(board.cells, async (cell) => {
    await game.click(board.centre(cell));
    return hearCard(game, cell);
  });
}

export const colorOf = (face) => COLORS[face.split(" ").at(-2)];

/** Takes turns with the computer, remembering its cards too, until someone has won. */
export async function playComputer(game, board) {
  const player = clicker(game, board);
  let cards = [];
  for (;;) {
    const [line, row, column, face] = await game.narration.next(/^Row (\d), column (\d): (.+)\.$|^Match\.$|Your turn\.$|.*(?: won|draw).*/);
    if (face) {
      cards = [...cards.slice(-1), [row - 1, column - 1]];
      player.saw(cards.at(-1), face);
    } else if (line === "Match.") {
      if (cards.length) player.take(player.faces.get(String(cards.pop())));
      cards = [];
    } else if (line === "Your turn.") {
      await player.playTurn(cards);
      cards = [];
    } else {
      return { result: line, player };
    }
  }
}
