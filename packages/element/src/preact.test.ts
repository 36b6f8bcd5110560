import { isValidElement } from 'preact';
import { createElement } from 'react';
import { expect, test } from 'vitest';

test("the React package's tests really run on Preact here", () => {
  expect(isValidElement(createElement('p'))).toBe(true);
});
