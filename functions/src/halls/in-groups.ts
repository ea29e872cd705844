const GROUP_SIZE = 10;

/** Works through a hall's people a few at a time, so that one call cannot swamp the database. */
export async function inGroups<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < items.length; start += GROUP_SIZE) {
    await Promise.all(items.slice(start, start + GROUP_SIZE).map(work));
  }
}
