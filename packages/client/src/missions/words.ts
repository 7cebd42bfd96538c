import type { MissionListing } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';

export const factsOf = ({ minutes, guns, reward }: MissionListing): string =>
  [
    minutes > 0 ? t('{minutes, plural, one {# minute} other {# minutes}}', { minutes }) : t('No time limit'),
    !guns && t('no shooting'),
    reward > 0 && t('{reward, plural, one {# coin} other {# coins}} for a win', { reward }),
  ]
    .filter(Boolean)
    .join(' · ');
