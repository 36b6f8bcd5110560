// Compares each built entry with its report in packages/*/api, or with --write, rewrites the report.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { join } from 'node:path';
import { packages, root, type Entry } from '../workspace.js';

const ignored = { logLevel: ExtractorLogLevel.None };

function extract(projectFolder: string, entry: Entry): void {
  const mainEntryPointFilePath = join(projectFolder, entry.types);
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
        reportFileName: entry.name.replace('@2048/', '').replaceAll('/', '-'),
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
    console.error(`${entry.name} has changed. If you meant it, run: npm run api`);
    process.exitCode = 1;
  }
}

for (const { folder, entries } of packages) {
  for (const entry of entries) extract(folder, entry);
}
