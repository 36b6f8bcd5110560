import { writeFileSync } from 'node:fs';
import { createManifest } from './manifest.js';

writeFileSync('dist/custom-elements.json', JSON.stringify(createManifest(), null, 2));
