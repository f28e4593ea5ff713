import { tools } from '../state/recording.ts';
import { selectedTool } from '../state/selection.ts';
import { Contained, lazy } from '../ui/Contained.tsx';
import { Split } from '../ui/Split.tsx';
import { splitDirection } from '../ui/viewport.ts';
import { PageOverview } from './PageOverview.tsx';
import { ToolList } from './ToolList.tsx';

const ToolDetail = lazy(async () => (await import('./ToolDetail.tsx')).ToolDetail);
export const preloadToolDetail = ToolDetail.preload;

function Detail() {
  const tool = selectedTool.value;
  return (
    <Contained name="tool" resetOn={tool}>
      {tool ? <ToolDetail tool={tool} /> : <PageOverview hasTools={tools.value.length > 0} />}
    </Contained>
  );
}

export function ToolsView() {
  const direction = splitDirection();
  const isBrowsing = direction === 'column' && !selectedTool.value && tools.value.length > 0;
  return (
    <Split
      label="tool list"
      direction={direction}
      share={isBrowsing ? 60 : 28}
      first={<ToolList />}
      second={<Detail />}
    />
  );
}
