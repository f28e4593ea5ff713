import { mergeSubjects } from '../../reports/merge.ts';
import { counted, type Subject } from '../../reports/subject.ts';
import { PageError, urlOf, withBrowser, type WithTab } from '../browser.ts';
import { checkTab, readScenarios, replay, requireApi, type FiledScenario } from '../page-work.ts';
import type { PageOptions, ReportOptions } from '../options.ts';
import { runReadOnlyTools } from '../read-only-runs.ts';
import { report } from '../report.ts';
import { readSettings, type Settings } from '../settings.ts';
import type { Tab } from '../tab/tab.ts';
import { EXIT, exitWithAtLeast, reportInability, tell } from '../terminal.ts';

export interface AuditOptions extends PageOptions, ReportOptions {
  scenario?: string[];
  runReadOnly?: boolean;
  minTools?: number;
}

const TABS_AT_ONCE = 4;

/** Runs tools, and resolves to what it adds to the report. */
type Action = (tab: Tab) => Promise<Partial<Subject>>;

function auditPage(withTab: WithTab, url: string, settings: Settings, action?: Action) {
  const use = async (tab: Tab, notes: string[]) => {
    requireApi(tab);
    const loaded = await checkTab(url, tab, settings);
    const subject = { ...loaded, notes: [...notes, ...loaded.notes] };
    if (!action) return subject;
    const added = await action(tab);
    return mergeSubjects(subject, { ...(await checkTab(url, tab, settings)), notes: [], ...added });
  };
  return withTab(url, use, { isIsolated: action !== undefined });
}

/** A scenario runs on the audited page that has its start page's path, or else on the first. */
function pageFor({ url }: FiledScenario, urls: string[]): string | undefined {
  const path = url && new URL(url).pathname;
  return urls.find((audited) => new URL(audited).pathname === path) ?? urls[0];
}

export async function audit(addresses: string[], options: AuditOptions): Promise<void> {
  const { timeout, minTools = 0 } = options;
  const urls = [...new Set(addresses.map(urlOf))];
  const settings = await readSettings(options);
  const scenarios = await readScenarios(options.scenario ?? []);

  const auditUrl = async (withTab: WithTab, url: string) => {
    const actions = scenarios
      .filter((scenario) => pageFor(scenario, urls) === url)
      .map((scenario): Action => async (tab) => ({ scenarios: [await replay(tab, scenario, timeout)] }));
    if (options.runReadOnly)
      actions.unshift(async (tab) => ({ notes: await runReadOnlyTools(tab, timeout) }));
    if (urls.length > 1) tell(`Loading ${url}`);
    let subject = await auditPage(withTab, url, settings, actions[0]);
    for (const action of actions.slice(1)) {
      subject = mergeSubjects(subject, await auditPage(withTab, url, settings, action));
    }
    if (subject.tools.length >= minTools) return subject;
    exitWithAtLeast(EXIT.failed);
    return { ...subject, notes: [...subject.notes, `Expected at least ${counted(minTools, 'tool')}.`] };
  };

  const subjects: Subject[] = [];
  let failures = 0;
  await withBrowser(options, async (withTab) => {
    const queue = urls.entries();
    const work = async () => {
      for (const [index, url] of queue) {
        subjects[index] = await auditUrl(withTab, url).catch((error: Error) => {
          if (!(error instanceof PageError)) throw error;
          failures++;
          reportInability(error);
          return { name: url, tools: [], findings: [], notes: [`Not checked: ${error.message}`] };
        });
      }
    };
    // Calls in one tab could disturb those in another, through the server.
    const runsTools = options.runReadOnly || scenarios.length > 0;
    await Promise.all(Array.from({ length: runsTools ? 1 : TABS_AT_ONCE }, work));
  });
  if (failures < urls.length) await report(subjects, settings, options);
}
