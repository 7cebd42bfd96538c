import { contains, distance, type Point } from '@guncircle/shared';

/**
 * Near the arena's edge the camera stops and the player walks under the HUD, so a panel fades while they are
 * beneath it. `player` and `reach` are in CSS pixels.
 */
export function fadePanelsNear(player: Point, reach: number): void {
  // In a small window a panel can be near the middle, and must not be faded for good.
  const offCentre = distance(player, { x: innerWidth / 2, y: innerHeight / 2 }) > reach;
  const contents = new Range();
  for (const panel of document.querySelectorAll('.gives-way')) {
    // A panel may stretch far beyond what it shows.
    if (offCentre) contents.selectNodeContents(panel);
    panel.toggleAttribute('data-faded', offCentre && contains(contents.getBoundingClientRect(), player, reach));
  }
}
