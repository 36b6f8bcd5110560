// @vitest-environment jsdom
import { Game2048 } from '@2048/react';
import '@2048/react/styles.css';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';

test('a key merges two tiles, with nothing mocked and nothing logged', async () => {
  const logs = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const board = [
    [8, 8],
    [0, 0],
  ];
  render(<Game2048 board={board} />);

  await userEvent.tab();
  await userEvent.keyboard('{ArrowLeft}');

  expect(screen.getAllByRole('gridcell')[0]?.textContent).toBe('16');
  expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
});
