import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, overlaps } from './geometry.ts';
import { AreaGrid, SpatialGrid } from './spatial-grid.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const coordinate = fc.integer({ min: -200, max: 1200 });
const point = fc.record({ x: coordinate, y: coordinate });
const rect = fc.record({ x: coordinate, y: coordinate, width: fc.nat(700), height: fc.nat(700) });
const many = (item) => fc.array(item, { size: 'medium' });

test('after any adding, removing and clearing, a query finds what a search of everything finds', () => {
  const action = fc.constantFrom('add', 'add', 'add', 'add', 'add', 'remove', 'remove', 'clear');
  check(fc.array(point, { minLength: 1 }), many(fc.tuple(action, fc.nat())), rect, (points, actions, query) => {
    const grid = new SpatialGrid(1001, 256);
    const present = new Set();
    for (const [name, index] of actions) {
      const id = index % points.length;
      if (name === 'add' && present.has(id)) continue;
      grid[name](id, points[id].x, points[id].y);
      present[name === 'remove' ? 'delete' : name](id);
    }
    const inside = (ids) => [...ids].filter((id) => contains(query, points[id])).sort();
    expect(grid.inRect(query).toSorted()).toEqual(inside(present));
  });
});

test('an area is found from every box that touches it', () => {
  check(many(rect), rect, (areas, query) => {
    const { x, y, width, height } = query;
    const found = new AreaGrid(1000, 128, areas, 0).inBox(x, y, x + width, y + height);
    expect(areas.filter((area) => overlaps(area, query) && !found.includes(area))).toEqual([]);
  });
});

test('a small query leaves out what is far away, and a boundless one nothing', () => {
  const grid = new SpatialGrid(1000, 128);
  grid.add('near', 50, 50);
  grid.add('far', 950, 950);
  expect(grid.near(0, 0, 100)).toEqual(['near']);
  expect(grid.near(0, 0, Infinity)).toEqual(['near', 'far']);
});

test('an area is listed at every position within reach of it', () => {
  check(many(rect), point, (areas, at) => {
    const found = new AreaGrid(1000, 128, areas, 36).at(at.x, at.y);
    expect(areas.filter((area) => contains(area, at, 36) && !found.includes(area))).toEqual([]);
  });
});

test('a grid grows to hold any number of points', () => {
  const grid = new SpatialGrid(1000, 128);
  for (let id = 0; id < 1000; id++) grid.add(id, id, id);
  expect(grid.near(500, 500, 1).toSorted()).toEqual([499, 500, 501]);
});
