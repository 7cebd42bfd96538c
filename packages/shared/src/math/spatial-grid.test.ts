import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, overlaps } from './geometry.ts';
import { SpatialGrid } from './spatial-grid.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const coordinate = fc.integer({ min: -200, max: 1200 });
const point = fc.record({ x: coordinate, y: coordinate });
const rect = fc.record({ x: coordinate, y: coordinate, width: fc.nat(700), height: fc.nat(700) });
const many = (item) => fc.array(item, { size: 'medium' });

test('after any adding, removing and clearing, a query finds what a search of everything finds', () => {
  const action = fc.constantFrom('add', 'add', 'add', 'add', 'add', 'remove', 'remove', 'clear');
  check(fc.array(point, { minLength: 1 }), many(fc.tuple(action, fc.nat())), rect, (points, actions, query) => {
    const grid = new SpatialGrid(1001, 300);
    const present = new Set();
    for (const [name, index] of actions) {
      const id = index % points.length;
      if (name === 'add' && present.has(id)) continue;
      grid[name](id, points[id]);
      present[name === 'remove' ? 'delete' : name](id);
    }
    const inside = (ids) => [...ids].filter((id) => contains(query, points[id])).sort();
    expect(inside(grid.inRect(query))).toEqual(inside(present));
  });
});

test('an area is found from every box that touches it', () => {
  check(many(rect), rect, (areas, query) => {
    const grid = new SpatialGrid(1000, 128);
    for (const area of areas) grid.addArea(area, area);
    const found = grid.inRect(query);
    expect(areas.filter((area) => overlaps(area, query) && !found.includes(area))).toEqual([]);
  });
});

test('a small query leaves out what is far away, and a boundless one nothing', () => {
  const grid = new SpatialGrid(1000, 100);
  grid.add('near', { x: 50, y: 50 });
  grid.add('far', { x: 950, y: 950 });
  expect(grid.near({ x: 0, y: 0 }, 100)).toEqual(['near']);
  expect(grid.near({ x: 0, y: 0 }, Infinity)).toEqual(['near', 'far']);
});
