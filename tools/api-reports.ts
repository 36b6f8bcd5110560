// Compares each built entry with its report in packages/*/api. With --write, rewrites the reports.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { join } from 'node:path';
import { root } from './workspace.js';

const entries = [
  ['core', 'index', 'core'],
  ['core', 'solver/index', 'core-solver'],
  ['react', 'index', 'react'],
  ['react', 'solver/index', 'react-solver'],
] as const;

const ignored = { logLevel: ExtractorLogLevel.None };

for (const [name, entry, reportFileName] of entries) {
  const projectFolder = join(root, 'packages', name);
  const mainEntryPointFilePath = join(projectFolder, `dist/${entry}.d.ts`);
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder,
      mainEntryPointFilePath,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: 'nodenext', types: [] },
          files: [mainEntryPointFilePath],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: join(projectFolder, 'api'),
        reportTempFolder: join(root, 'node_modules/.cache/api'),
        // A type that is only reachable through an export is part of the promise too.
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: ignored },
        tsdocMessageReporting: { default: ignored },
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: process.argv.includes('--write'),
    printApiReportDiff: true,
  });
  if (!succeeded) {
    console.error(`${reportFileName} has changed. If that breaks no user, run: npm run api`);
    process.exitCode = 1;
  }
}
