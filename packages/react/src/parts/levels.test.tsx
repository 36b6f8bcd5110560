import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { level } from '../../../core/test/support.js';
import {
  Game2048,
  GameBoard,
  GameButton,
  GameControls,
  GameGoal,
  GameOverlay,
  GameRoot,
  useGame,
  type GameOverlayProps,
} from '../index.js';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
const press = (key: string) => fireEvent.keyDown(part('board'), { key });
const buttons = () =>
  within(part('overlay'))
    .getAllByRole('button')
    .map((button) => button.textContent)
    .filter(Boolean);

function heard() {
  act(() => void vi.advanceTimersByTime(500));
  return screen.getByRole('status').textContent;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an obstacle is read out, and picking tells of it', () => {
  const onCellPick = vi.fn();
  const Host = () => (
    <GameRoot game={useGame(level('2 # . / . . .'))}>
      <GameBoard onCellPick={onCellPick} />
    </GameRoot>
  );
  render(<Host />);
  const obstacle = screen.getByRole('gridcell', { name: 'obstacle' });
  expect({ ...obstacle.dataset }).toEqual({ part: 'obstacle', row: '0', column: '1' });
  fireEvent.click(obstacle);
  press('ArrowRight');
  press('Enter');
  expect(onCellPick.mock.calls.flat()).toEqual([
    { row: 0, column: 1, tile: null, obstacle: true },
    { row: 0, column: 2, tile: null, obstacle: false },
  ]);
});

test.each([
  [{}, undefined],
  [{ targetScore: 1500 }, 'Goal 1,500'],
  [{ moveLimit: 9 }, 'Goal tile 2048Moves left 9'],
  [{ moveLimit: 9, target: null }, 'Moves left 9'],
])('with %o, the stock layout shows %s', (rules, text) => {
  render(<Game2048 {...level('2 # . / . . .', rules)} />);
  expect(part('goals')?.textContent).toBe(text);
});

test("GameGoal shows a plain game's tile, and takes a host's props", () => {
  const Host = () => (
    <GameRoot game={useGame({ rules: { target: 64 } })}>
      <GameGoal className="mine">!</GameGoal>
    </GameRoot>
  );
  render(<Host />);
  expect(part('goal').dataset.value).toBe('64');
  expect(document.querySelector('.mine')!.textContent).toBe('Goal tile 64!');
});

test('the moves are counted down and told, and a level out of moves can be tried again', () => {
  const onLose = vi.fn();
  render(<Game2048 {...level('. . 2 / . # . / . . .', { moveLimit: 2 })} onLose={onLose} />);
  press('ArrowLeft');
  expect(part('moves-left').dataset.value).toBe('1');
  expect(heard()).toMatch(/\. Moves left: 1\.$/);
  press('ArrowDown');
  expect(heard()).toMatch(/\. Out of moves Score: \d$/);
  expect(screen.getByRole('group', { name: 'Out of moves' }).dataset.ending).toBe('out-of-moves');
  expect(onLose).toHaveBeenCalledOnce();
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(part('moves-left').dataset.value).toBe('2');
  expect(part('tile').dataset.column).toBe('2');
});

test.each([
  ['8 8 / 32 64', {}, 'no-room', 'Game over', ['New game']],
  ['8 8 / 32 64', { moveLimit: 5 }, 'no-room', 'No room left', ['Try again']],
  ['8 8 / 32 #', {}, 'no-room', 'No room left', ['Try again']],
  ['8 8 / . .', { targetScore: 4 }, 'won', 'You win!', ['Keep going', 'New game']],
  ['8 8 / . .', { targetScore: 4, moveLimit: 1 }, 'won', 'You win!', ['New game']],
])('%s with %o ends as %s', (picture, rules, ending, title, offered) => {
  render(<Game2048 {...level(picture, rules)} />);
  press('ArrowLeft');
  expect(screen.getByRole('group', { name: title }).dataset.ending).toBe(ending);
  expect(heard()).toContain(`${title} Score: 4`);
  expect(buttons()).toEqual(offered);
});

function Timed({ isUp, ...overlay }: { isUp: boolean } & GameOverlayProps) {
  return (
    <GameRoot game={useGame(level('2 2 / . .'))} disabled={isUp}>
      <GameBoard />
      <GameOverlay open={isUp} {...overlay} />
      <GameControls />
    </GameRoot>
  );
}

test('an overlay that the host opens is announced after the last move, and once', () => {
  const { rerender } = render(<Timed isUp={false} />);
  press('ArrowLeft');
  rerender(<Timed isUp />);
  expect(heard()).toMatch(/^Merged 4\..*\. Game over Score: 4$/);
  const told = screen.getByRole('status').firstChild;
  rerender(<Timed isUp />);
  heard();
  expect(screen.getByRole('status').firstChild).toBe(told);
});

test("a host's ending is told in its own words, and its New game works without asking", () => {
  const ending: GameOverlayProps['render'] = ({ game }) => (
    <>
      <h2>Time is up</h2>
      <p>{game.state.score} points</p>
      <GameButton action="undo" />
      <GameButton action="restart">Again</GameButton>
    </>
  );
  const { rerender } = render(<Timed isUp={false} render={ending} />);
  press('ArrowLeft');
  heard();
  rerender(<Timed isUp render={ending} />);
  expect(heard()).toBe('Time is up 4 points');
  const enabled = screen.getAllByRole<HTMLButtonElement>('button').filter((each) => !each.disabled);
  expect(enabled.map((button) => button.textContent)).toEqual(['Again']);
  fireEvent.click(enabled[0]!);
  expect(heard()).toMatch(/^New game\./);
});

test.each([
  [{}, /Game over/],
  [{ readOnly: true }, /^$/],
  [{ readOnly: true, announce: true }, /Game over/],
  [{ announce: false }, /^$/],
])('with %o, a screen reader hears %s', (props, words) => {
  function Host() {
    const game = useGame(level('8 8 / 32 64'));
    return <Game2048 game={game} {...props} onDoubleClick={() => game.move('left')} />;
  }
  render(<Host />);
  fireEvent.doubleClick(part('root'));
  expect(heard()).toMatch(words);
});
