import { createSession, type Session } from '@2048/core';
import { fireEvent, render, renderHook, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef, useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import {
  Game2048,
  GameArrows,
  GameBoard,
  GameButton,
  GameControls,
  GameOverlay,
  GameRoot,
  GameScore,
  GameStage,
  useGame,
  useGameContext,
  type GameBoardProps,
} from '../index.js';

const board = [
  [2, 2, 4, 8],
  [0, 0, 0, 0],
];
const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
const values = () =>
  Array.from(document.querySelectorAll<HTMLElement>('[data-part="tile"]'), (tile) =>
    Number(tile.dataset.value),
  );

afterEach(() => void vi.restoreAllMocks());

test('it plays in jsdom with no mock, and leaves no merged tile behind', async () => {
  render(<Game2048 board={board} seed={1} rules={{ fourChance: 0 }} />);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowLeft}');
  expect(values()).toEqual([16, 2]);
  expect(document.querySelectorAll('.g2048-tiles > *')).toHaveLength(2);
  expect(part('score').dataset.value).toBe('12');
});

test.each([
  { key: 'ArrowLeft' },
  { key: 'a' },
  { code: 'KeyH' },
  { key: 'ArrowLeft', code: 'Numpad4' },
])('the key event %o moves left', (event) => {
  const onMove = vi.fn();
  render(<Game2048 board={board} onMove={onMove} />);
  fireEvent.keyDown(part('board'), event);
  expect(onMove.mock.lastCall![0].direction).toBe('left');
});

test("a host's handler runs first, and can keep a key from the game", () => {
  render(<Game2048 board={board} onKeyDown={(event) => event.preventDefault()} />);
  fireEvent.keyDown(part('board'), { key: 'ArrowLeft' });
  expect(values()).toEqual([2, 2, 4, 8]);
});

test("a host's preventDefault cancels a pick and a swipe, but an earlier one does not", () => {
  const [onCellPick, onMove] = [vi.fn(), vi.fn()];
  function Host(props: GameBoardProps) {
    return (
      <GameRoot game={useGame({ board, onMove })}>
        <GameBoard {...props} />
      </GameRoot>
    );
  }
  function swipe() {
    const finger = { pointerId: 1, isPrimary: true, clientY: 0 };
    fireEvent.pointerDown(part('board'), { ...finger, clientX: 100 });
    fireEvent.pointerUp(part('board'), { ...finger, clientX: 0 });
  }
  const refuse = (event: { preventDefault(): void }) => event.preventDefault();

  const { rerender } = render(<Host onCellPick={onCellPick} onClick={refuse} />);
  fireEvent.click(part('tile'));
  expect(onCellPick).not.toHaveBeenCalled();
  rerender(<Host onCellPick={onCellPick} onClick={() => {}} />);
  fireEvent.click(part('tile'));
  expect(onCellPick).toHaveBeenCalledOnce();

  rerender(<Host onPointerDown={refuse} />);
  swipe();
  expect(onMove).not.toHaveBeenCalled();
  rerender(<Host onPointerDown={() => {}} />);
  part('root').addEventListener('pointerdown', refuse);
  swipe();
  expect(onMove).toHaveBeenCalledOnce();
});

test.each([
  ['scores', GameScore],
  ['board', GameBoard],
  ['controls', GameControls],
  ['overlay', GameOverlay],
  ['arrows', GameArrows],
  ['stage', GameStage],
])('the %s part passes on ref, className, style and DOM props', (name, Part) => {
  const [rootRef, ref] = [createRef<HTMLDivElement>(), createRef<HTMLDivElement>()];
  const onPointerDown = vi.fn();
  function Host() {
    const game = useGame({
      board: [
        [2, 4],
        [4, 2],
      ],
    });
    return (
      <GameRoot game={game} ref={rootRef} className="outer" style={{ order: 2 }} id="root">
        <Part
          ref={ref}
          className="mine"
          style={{ order: 1 }}
          id="it"
          onPointerDown={onPointerDown}
        />
      </GameRoot>
    );
  }
  render(<Host />);
  fireEvent.pointerDown(part(name));
  expect(ref.current).toBe(part(name));
  expect(ref.current).toMatchObject({
    id: 'it',
    className: `g2048-${name} mine`,
    style: { order: '1' },
  });
  expect(rootRef.current).toMatchObject({
    id: 'root',
    className: 'g2048-root outer',
    style: { order: '2' },
  });
  expect(onPointerDown).toHaveBeenCalledOnce();
});

test('a misplaced part names the parent that it needs', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => render(<GameBoard />)).toThrow(
    '<GameBoard> must be inside <GameRoot> or <Game2048>.',
  );
});

test('a misused button or hook says what it needs', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => renderHook(useGameContext)).toThrow('must be called inside <GameRoot>');
  expect(() =>
    render(
      <Game2048>
        <GameButton action="undo" asChild>
          Back
        </GameButton>
      </Game2048>,
    ),
  ).toThrow('needs exactly one element');
  // @ts-expect-error -- only the prompt has this button
  const confirm = <GameButton action="confirm" />;
  expect(() => render(<Game2048>{confirm}</Game2048>)).toThrow('has no action "confirm"');
});

test('readOnly shows a game with nothing to press', () => {
  render(
    <Game2048
      session={createSession({
        board: [
          [2, 4],
          [4, 2],
        ],
      })}
      readOnly
    />,
  );
  expect(part('overlay').dataset.status).toBe('lost');
  expect(screen.queryAllByRole('button')).toEqual([]);
});

test('the prompt is a modal alert dialog for as long as it has the focus', async () => {
  render(<Game2048 board={board} />);
  fireEvent.keyDown(part('board'), { key: 'ArrowLeft' });
  await userEvent.click(part('restart'));
  const name = 'Give up this game?';
  const prompt = screen.getByRole('alertdialog', { name, description: 'Score: 12' });
  expect(prompt.getAttribute('aria-modal')).toBe('true');
  await userEvent.click(document.body);
  expect(prompt.getAttribute('aria-modal')).toBe('false');
});

test.each(['restore-backup', 'dismiss-backup'])('%s hands the focus to the board', async (name) => {
  function Host() {
    const [backup, setBackup] = useState<Session | null>(createSession({ seed: 1 }));
    const drop = () => setBackup(null);
    const offer = { backup, canRestore: !!backup, restore: drop, dismissBackup: drop };
    return <Game2048 game={{ ...useGame({ board }), ...offer }} />;
  }
  render(<Host />);
  expect(part('restore')).toBeNull();
  await userEvent.click(part(name));
  expect(document.activeElement).toBe(part('board'));
});

test('New game does not ask when there is nothing to lose', async () => {
  render(<Game2048 seed={1} />);
  const before = part('board').textContent;
  await userEvent.click(part('restart'));
  expect(part('prompt')).toBeNull();
  expect(part('board').textContent).not.toBe(before);
});
