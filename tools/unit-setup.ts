import { beforeEach } from 'vitest';
import { seedChance, testSeed } from './chance.js';

seedChance(testSeed);
// A test has the same luck whether it runs alone or after others.
beforeEach(({ task }) => seedChance(`${testSeed} ${task.name}`));
