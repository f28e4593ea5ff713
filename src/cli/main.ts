#!/usr/bin/env node
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import {
  addLaunchOptions,
  addPageOptions,
  addReportOptions,
  addRuleOptions,
  repeated,
  wholeNumber,
} from './options.ts';
import { extensionFolder } from './paths.ts';
import { EXIT, reportInability } from './terminal.ts';

const WIND_UP_MS = 1_000;

// Each command loads its own code, so that `lint` never waits for puppeteer.
const program = new Command(packageJson.name)
  .description(packageJson.description)
  .version(packageJson.version)
  .addHelpText('after', '\nExit status: 0 clean, 1 findings or a failed call, 2 could not do the job.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.clean : EXIT.unable));

addLaunchOptions(program.command('open'))
  .description('open a browser with WebMCP on, the extension loaded and DevTools open')
  .argument('[url]', 'the page to open (default: the demo shop)')
  .action(async (url, options) => (await import('./commands/open.ts')).open(url, options));

const audit = program
  .command('audit')
  .description("list each page's tools and check them")
  .argument('<url...>', 'pages or HTML files')
  .option(
    '--scenario <file>',
    'also replay these scenarios and check what the calls do (repeatable)',
    repeated,
  )
  .option('--run-read-only', 'also run each tool that is declared read-only and does not seem to write')
  .option('--min-tools <count>', 'exit with 1 for a page with fewer tools', wholeNumber)
  .action(async (urls, options) => (await import('./commands/audit.ts')).audit(urls, options));
addPageOptions(addReportOptions(audit));

const run = program
  .command('run')
  .description('run one tool and print its result')
  .argument('<url>', 'a page or an HTML file')
  .argument('<tool>', "the tool's name")
  .option('--args <json>', 'the arguments; @FILE reads them from a file, @- from standard input', '{}')
  .option('--force', 'send arguments that fail the schema')
  .option('--frame <url>', 'the frame that owns the tool')
  .action(async (url, tool, options) => (await import('./commands/run.ts')).run(url, tool, options));
addPageOptions(addRuleOptions(run, ['text', 'json']));

const test = program
  .command('test')
  .description('replay scenarios that were saved in the panel')
  .argument('<file...>', 'scenario files; - reads standard input')
  .option('--url <url>', 'start every scenario on this page')
  .option('--origin <url>', "keep each start page's path, on this origin")
  .action(async (files, options) => (await import('./commands/test.ts')).test(files, options));
addPageOptions(addReportOptions(test));

addReportOptions(program.command('lint'))
  .description('check files of tool definitions, or exported recordings')
  .argument('<file...>', 'JSON or JSON Lines; - reads standard input')
  .action(async (files, options) => (await import('./commands/lint.ts')).lint(files, options));

program
  .command('rules')
  .description('list the rules')
  .action(async () => (await import('./commands/rules.ts')).listRules());

program
  .command('path')
  .description("print the extension's folder, to load unpacked")
  .action(() => console.log(extensionFolder()));

// A reader such as `head` may leave early. That changes nothing about the verdict.
process.stdout.on(
  'error',
  (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || reportInability(error),
);

process.on('uncaughtException', (error) => {
  reportInability(error);
  process.exit();
});

// Were a promise never to settle, the process would end by itself, and must not look clean.
const reportStall = () => reportInability('It stopped before the job was done.');
process.once('beforeExit', reportStall);

/** Once the output is written, a connection that still hangs may keep the process only a moment longer. */
function windUp(): void {
  process.off('beforeExit', reportStall);
  process.stdout.write('', () => setTimeout(() => process.exit(), WIND_UP_MS).unref());
}

program.parseAsync().catch(reportInability).then(windUp);
