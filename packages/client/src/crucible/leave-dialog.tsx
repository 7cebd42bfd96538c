import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { FormDialog } from '../ui/form-dialog.tsx';

export const SEAT_IS_LOST = t('You give up your seat, and the table closes if nobody else is there.');

interface LeaveDialogProps {
  /** What leaving will do. */
  text: string;
  onLeave(): unknown;
  onClose(): void;
}

export function LeaveDialog({ text, onLeave, onClose }: LeaveDialogProps): JSX.Element {
  return (
    <FormDialog
      title={t('Leave the table?')}
      action={t('Leave the table')}
      dangerous
      onSubmit={async () => onLeave()}
      onClose={onClose}
    >
      <p>{text}</p>
    </FormDialog>
  );
}
