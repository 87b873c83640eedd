// Edits of a board. Each returns a new one, or the same if it would change nothing.

import type { Board } from "../work.ts";

export type Cell = [row: number, col: number];
export type Marker = "start" | "goal";

const wall = "#";
const markers: Marker[] = ["start", "goal"];

export const gridOf = (board: Board) => board.rows.map((row) => Array.from(row));
export const sizeOf = (board: Board): Cell => [board.rows.length, Array.from(board.rows[0] ?? "").length];
export const isWall = (board: Board, [row, col]: Cell) => Array.from(board.rows[row])[col] === wall;
export const markerAt = (board: Board, cell: Cell) => markers.find((marker) => String(board[marker]) === String(cell));

/** Puts up a wall or takes it down. The start and the goal are left open. */
export function paint(board: Board, cell: Cell, walled: boolean): Board {
  if (isWall(board, cell) === walled || markerAt(board, cell)) return board;
  const row = Array.from(board.rows[cell[0]]).with(cell[1], walled ? wall : " ");
  return { ...board, rows: board.rows.with(cell[0], row.join("")) };
}

/** Moves the start or the goal to an open cell. A start that moves faces as the task would have it. */
export function move(board: Board, marker: Marker, cell: Cell): Board {
  if (isWall(board, cell) || markerAt(board, cell)) return board;
  return { ...board, [marker]: cell, angle: marker === "start" ? null : board.angle };
}

/** Takes down every wall but those of the border. */
export function clear(board: Board): Board {
  const [rows, cols] = sizeOf(board);
  const isInner = (row: number, col: number) => row > 0 && col > 0 && row < rows - 1 && col < cols - 1;
  return {
    ...board,
    rows: gridOf(board).map((cells, row) =>
      cells.map((cell, col) => (cell === wall && isInner(row, col) ? " " : cell)).join(""),
    ),
  };
}

/**
 * Adds or drops rows and columns just inside the bottom and the right border, so
 * that those stay. A marker on what is dropped moves in, and opens its new cell.
 */
export function resize(board: Board, size: Cell): Board {
  const [grid, old] = [gridOf(board), sizeOf(board)];
  /** Returns the old row or column that a new one copies, or -1. */
  const source = (n: number, axis: number) =>
    n === size[axis] - 1 ? old[axis] - 1 : n < Math.max(1, old[axis] - 1) ? n : -1;
  const isBorder = (row: number, col: number) => row === 0 || col === 0 || row === size[0] - 1 || col === size[1] - 1;
  const cells = Array.from({ length: size[0] }, (_, row) =>
    Array.from(
      { length: size[1] },
      (__, col) => grid[source(row, 0)]?.[source(col, 1)] ?? (isBorder(row, col) ? wall : " "),
    ),
  );
  const follow = (cell: Cell | null) => {
    if (!cell) return null;
    const [row, col] = cell.map((n, axis) =>
      n > 0 && n === old[axis] - 1 ? size[axis] - 1 : Math.min(n, size[axis] - 2),
    );
    if (cells[row][col] === wall) cells[row][col] = " ";
    return [row, col] as Cell;
  };
  const [start, goal] = [follow(board.start), follow(board.goal)];
  return { ...board, start, goal, rows: cells.map((row) => row.join("")) };
}

/** Returns the cells on a line from one cell, which is left out, to another. */
export function line([row, col]: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - row), Math.abs(to[1] - col));
  const along = (from: number, end: number, i: number) => Math.round(from + ((end - from) * (i + 1)) / steps);
  return Array.from({ length: steps }, (_, i) => [along(row, to[0], i), along(col, to[1], i)]);
}
