import type { MissionListing } from '@guncircle/shared';
import { inCoins } from '../ui/coins.tsx';

export const factsOf = ({ minutes, guns, reward }: MissionListing): string =>
  [
    minutes > 0 ? `${minutes} minutes` : 'No time limit',
    !guns && 'no shooting',
    reward > 0 && `${inCoins(reward)} for a win`,
  ]
    .filter(Boolean)
    .join(' · ');
