export function DraftsView() {
  return null;
}
