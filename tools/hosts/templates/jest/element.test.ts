import '@2048/element';

test('the element plays in jsdom, with no mock', async () => {
  document.body.innerHTML = '<game-2048 board="8 8 / 0 0"></game-2048>';
  const game = document.querySelector('game-2048')!;

  game.move('left');
  await new Promise((resolve) => setTimeout(resolve));

  expect(game.shadowRoot?.querySelector('[role=gridcell]')?.textContent).toBe('16');
});
