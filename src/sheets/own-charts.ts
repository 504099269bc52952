// A sheet's own charts are known by their names, so that drawing it again replaces them and leaves the user's.
const NAME = "Witness Books chart ";

export function ownChartName(index: number): string {
  return `${NAME}${index + 1}`;
}

export function isOwnChartName(name: string): boolean {
  return name.startsWith(NAME);
}
