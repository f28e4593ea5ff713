import { toolIdentity } from '../../model/tool.ts';
import { mergeSubjects } from '../../reports/merge.ts';
import type { Subject } from '../../reports/subject.ts';
import { urlOf, withBrowser } from '../browser.ts';
import { checkTab, readScenarios, replay, requireApi, type FiledScenario } from '../page-work.ts';
import type { PageOptions, ReportOptions } from '../options.ts';
import { report } from '../report.ts';
import { readSettings } from '../settings.ts';
import type { Tab } from '../tab/tab.ts';

interface TestOptions extends PageOptions, ReportOptions {
  url?: string;
  origin?: string;
}

function startPageOf({ name, file, url: saved }: FiledScenario, { url, origin }: TestOptions): string {
  if (url !== undefined) return urlOf(url);
  if (saved === undefined) throw new Error(`${file}: The scenario "${name}" has no start page. Give --url.`);
  if (origin === undefined) return saved;
  const { pathname, search, hash } = new URL(saved);
  return new URL(urlOf(origin)).origin + pathname + search + hash;
}

export async function test(files: string[], options: TestOptions): Promise<void> {
  const settings = await readSettings(options);
  const runs = (await readScenarios(files)).map((scenario) => ({
    scenario,
    url: startPageOf(scenario, options),
  }));
  // What the definitions get wrong is for `audit` to say. A test answers for its own calls.
  const ofCalls = { ...settings, rules: settings.rules.filter(({ scope }) => scope === 'call') };
  const subjects = new Map<string, Subject>();

  await withBrowser(options, async (withTab) => {
    for (const { scenario, url } of runs) {
      const use = async (tab: Tab, notes: string[]): Promise<Subject> => {
        requireApi(tab);
        const scenarios = [await replay(tab, scenario, options.timeout)];
        const { findings } = await checkTab(url, tab, ofCalls);
        const called = new Map(tab.recording.calls.list.map(({ tool }) => [toolIdentity(tool), tool]));
        return { name: url, tools: [...called.values()], findings, notes, scenarios };
      };
      const subject = await withTab(url, use, { isIsolated: true });
      const earlier = subjects.get(url);
      subjects.set(url, earlier ? mergeSubjects(earlier, subject) : subject);
    }
  });
  await report([...subjects.values()], ofCalls, options);
}
