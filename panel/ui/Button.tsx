import { useSignal } from '@preact/signals';
import type { ComponentProps } from 'preact';
import { showError } from '../state/messages.ts';
import './Button.css';
import { Icon, type IconName } from './Icon.tsx';

type ButtonProps = ComponentProps<'button'>;

const COPIED_MS = 1_200;

export function Button({
  look = 'outlined',
  ...rest
}: ButtonProps & { look?: 'primary' | 'outlined' | 'link' }) {
  return <button type="button" class={`button ${look}`} {...rest} />;
}

export function IconButton({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** `text` is asked for only on a click. */
export function CopyButton({ label, text }: { label: string; text: () => string | Promise<string> }) {
  const isCopied = useSignal(false);
  const copy = async () => {
    await navigator.clipboard.writeText(await text());
    isCopied.value = true;
    setTimeout(() => (isCopied.value = false), COPIED_MS);
  };
  const onClick = () => copy().catch((error: Error) => showError(`Could not copy. ${error.message}`));
  return <IconButton icon={isCopied.value ? 'check' : 'copy'} label={label} onClick={onClick} />;
}
