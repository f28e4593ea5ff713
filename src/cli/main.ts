#!/usr/bin/env node
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { addReportOptions } from './options.ts';
import { EXIT, reportInability } from './terminal.ts';

// Each command loads its own code, so that `lint` never waits for puppeteer.
const program = new Command(packageJson.name)
  .description(packageJson.description)
  .version(packageJson.version)
  .addHelpText('after', '\nExit status: 0 clean, 1 findings or a failed call, 2 could not do the job.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.clean : EXIT.unable));

addReportOptions(program.command('lint'))
  .description('check files of tool definitions, or exported recordings')
  .argument('<file...>', 'JSON or JSON Lines; - reads standard input')
  .action(async (files, options) => (await import('./commands/lint.ts')).lint(files, options));

program
  .command('rules')
  .description('list the rules')
  .action(async () => (await import('./commands/rules.ts')).listRules());

// A reader such as `head` may leave early. That changes nothing about the verdict.
process.stdout.on(
  'error',
  (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || reportInability(error),
);

program.parseAsync().catch(reportInability);
