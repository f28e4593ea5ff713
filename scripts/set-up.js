// Readies a checkout for `npm start`, `npm test` and `npm run bench`. It runs before any dependency is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** Set-up talks on stderr, which leaves stdout to the command that follows. */
function run(command, env = {}) {
  console.error(`> ${command}`);
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  });
  if (status !== 0) fail(`Set-up stopped: "${command}" failed.`);
}

function installDependencies() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (!names.every((name) => existsSync(`node_modules/${name}`)))
    run('npm ci --include=dev --ignore-scripts');
}

async function whyNoBrowser() {
  const { findBrowser } = await import('../lib/find-browser.js');
  try {
    const browser = await findBrowser();
    // A downloaded Chrome brings none of the system libraries that it needs.
    if (process.platform !== 'linux' || spawnSync(browser, ['--version']).status === 0) return undefined;
    return `${browser} does not start. Install Chrome or Chromium, or set CHROME_PATH.`;
  } catch (error) {
    return error.message;
  }
}

async function provideBrowser() {
  let problem = await whyNoBrowser();
  if (problem && !process.env.CHROME_PATH && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get update && apt-get install -y --no-install-recommends chromium', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
    problem = await whyNoBrowser();
  }
  if (problem) fail(problem);
}

installDependencies();
run('npm run --silent build');
await provideBrowser();
