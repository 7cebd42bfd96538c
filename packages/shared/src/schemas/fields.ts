import { z } from 'zod';

export const id = z.string().regex(/^[a-z0-9_-]{1,32}$/, 'must be up to 32 lower-case letters, digits, _ or -');
export const ownId = id.describe('Names it in other files and in saved data. Unique in this file.');
export const words = (most: number): z.ZodString =>
  z.string().trim().normalize().max(most, `must be up to ${most} characters`);
export const label = words(24)
  .min(1, 'must not be blank')
  .refine((text) => !/\p{Cc}/u.test(text), 'must not hold control characters')
  .describe('The name that players see.');
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #ffcc00');
export const path = words(255).min(1, 'must not be blank');

export function range(low: number, high: number): z.ZodNumber {
  const message = `must be from ${low} to ${high}`;
  return z.number().min(low, message).max(high, message);
}
