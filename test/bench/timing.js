export const round = (value) => Math.round(value * 10) / 10;

export const median = (values) =>
  round(values.toSorted((first, second) => first - second)[values.length >> 1]);

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

/**
 * Starts watching a document. The function that this resolves to gives the epoch time just after the first
 * frame that was painted with `isShown(argument)` true. The test runs in a ResizeObserver, which comes after
 * frame callbacks and layout, so a view that draws in a frame callback is not charged another frame.
 */
export async function watchPaint(frame, isShown, argument) {
  const test = await frame.evaluateHandle(`(${isShown})`);
  const watch = await frame.evaluateHandle(
    (test, argument) => {
      const probe = document.documentElement.appendChild(document.createElement('div'));
      probe.style.cssText = 'position: fixed; contain: strict; visibility: hidden; height: 1px';
      let width = 0;
      const tick = () => {
        probe.style.width = `${1 + (width++ % 2)}px`;
        if (probe.isConnected) requestAnimationFrame(tick);
      };
      const painted = new Promise((resolve) => {
        const observer = new ResizeObserver(() => {
          if (!test(argument)) return;
          observer.disconnect();
          probe.remove();
          const channel = new MessageChannel();
          channel.port1.onmessage = () => resolve(Date.now());
          channel.port2.postMessage('');
        });
        observer.observe(probe);
      });
      tick();
      return { painted };
    },
    test,
    argument,
  );
  return () => watch.evaluate(({ painted }) => painted);
}

/** The function that this resolves to gives the longest task since, or 0 if none reached 50 ms. */
export async function watchLongTasks(frame) {
  const durations = await frame.evaluateHandle(() => {
    const seen = [0];
    // A task of another frame in the same window is reported here too, under another name.
    const isOurs = ({ name }) => name === 'self' || name.startsWith('same-origin');
    const note = (list) =>
      seen.push(
        ...list
          .getEntries()
          .filter(isOurs)
          .map(({ duration }) => duration),
      );
    new PerformanceObserver(note).observe({ type: 'longtask' });
    return seen;
  });
  return () => durations.evaluate((seen) => Math.max(...seen));
}
