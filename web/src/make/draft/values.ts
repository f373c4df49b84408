/** Small helpers for the immutable values that drafts are made of. */
import { isRecord } from "../../ui/storage";

function isUnset(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (isRecord(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null || value === false;
}

/** Only the keys that say something. Blank text says nothing, unless its key is in `blankCounts`. */
export function compact<T extends object>(value: T, blankCounts: readonly string[] = []): Partial<T> {
  const isBlank = (key: string, item: unknown) =>
    typeof item === "string" && item.trim() === "" && !blankCounts.includes(key);
  const entries = Object.entries(value).filter(([key, item]) => !isUnset(item) && !isBlank(key, item));
  return Object.fromEntries(entries) as Partial<T>;
}

/** Lists are held as they were typed, between commas or on lines. This takes off their spaces and empty items. */
export function trimmed<T extends object>(values: T): T {
  const tidy = (items: unknown[]) => items.map((item) => String(item).trim()).filter((item) => item !== "");
  const entries = Object.entries(values) as [string, unknown][];
  return Object.fromEntries(entries.map(([key, value]) => [key, Array.isArray(value) ? tidy(value) : value])) as T;
}

export function without<T extends object>(value: T, keys: readonly string[]): Partial<T> {
  return Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key))) as Partial<T>;
}

/** Only the values of these keys. */
export function only<T extends object>(values: T, keys: readonly { name: string }[]): Partial<T> {
  return Object.fromEntries(
    Object.entries(values).filter(([key]) => keys.some(({ name }) => name === key)),
  ) as Partial<T>;
}

export function updateAt<T>(items: readonly T[], index: number, update: (item: T) => T): T[] {
  return items.map((item, at) => (at === index ? update(item) : item));
}

export function removeAt<T>(items: readonly T[], index: number): T[] {
  return items.filter((_, at) => at !== index);
}

/** Swaps an item with its neighbour. At either end nothing changes. */
export function moveBy<T>(items: T[], index: number, step: -1 | 1): T[] {
  const [item, neighbour] = [items[index], items[index + step]];
  if (item === undefined || neighbour === undefined) return items;
  return items.map((other, at) => (at === index ? neighbour : at === index + step ? item : other));
}
