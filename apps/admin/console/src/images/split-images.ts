/** An item's `image` is a comma-separated list. */
export function splitImages(list: string | null | undefined): string[] {
  return (list ?? '')
    .split(',')
    .map((url) => url.trim())
    .filter(Boolean);
}
