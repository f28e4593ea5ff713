import type { ComponentChildren, ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './Button.tsx';

/** Keeps a fault in one view from taking the rest of the panel with it. A new `resetOn` tries again. */
export function Contained({
  name,
  resetOn,
  children,
}: {
  name: string;
  resetOn?: unknown;
  children: ComponentChildren;
}) {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => {
    if (error) reset();
  }, [resetOn]);
  if (!error) return <>{children}</>;
  return (
    <p class="notice tone-error" role="alert">
      The {name} could not be shown: {String(error)}{' '}
      <Button look="link" onClick={reset}>
        Try again
      </Button>
    </p>
  );
}

/** A component whose code is fetched when it is first drawn, or on `preload()`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async () => void (Loaded ??= await load());
  function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    useLayoutEffect(() => {
      if (!Loaded)
        preload().then(
          () => setOutcome({}),
          (error: unknown) => setOutcome({ error }),
        );
    }, []);
    if (outcome?.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Lazy, { preload });
}
