import type { Link } from './graph.js';

/** Producers first, and otherwise as given. A pipeline in a cycle, or below one, is left out. */
export function inOrder(names: readonly string[], links: readonly Pick<Link, 'producer' | 'consumer'>[]): string[] {
  const onward = Map.groupBy(links, ({ producer }) => producer);
  const waits = new Map(names.map((name) => [name, 0]));
  for (const { consumer } of links) waits.set(consumer, waits.get(consumer)! + 1);
  const ready = names.filter((name) => waits.get(name) === 0);
  const order: string[] = [];
  while (ready.length > 0) {
    const name = ready.shift()!;
    order.push(name);
    for (const { consumer } of onward.get(name) ?? []) {
      waits.set(consumer, waits.get(consumer)! - 1);
      if (waits.get(consumer) === 0) ready.splice(ready.findLastIndex((one) => one < consumer) + 1, 0, consumer);
    }
  }
  return order;
}

/** Each link that lies on a cycle, with the shortest way round, from its producer and back to it. */
export function cyclesOf(names: readonly string[], links: readonly Link[]): Map<Link, string[]> {
  const sound = new Set(inOrder(names, links));
  const suspects = links.filter(({ producer }) => !sound.has(producer));
  const onward = Map.groupBy(suspects, ({ producer }) => producer);
  const cycles = new Map<Link, string[]>();
  for (const [start, incoming] of Map.groupBy(suspects, ({ consumer }) => consumer)) {
    const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
    for (const name of cameFrom.keys())
      for (const { consumer } of onward.get(name) ?? []) if (!cameFrom.has(consumer)) cameFrom.set(consumer, name);
    for (const link of incoming.filter(({ producer }) => cameFrom.has(producer))) {
      const back: string[] = [];
      for (let name: string | undefined = link.producer; name !== undefined; name = cameFrom.get(name)) back.push(name);
      cycles.set(link, [link.producer, ...back.reverse()]);
    }
  }
  return cycles;
}
