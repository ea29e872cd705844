import { Button, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { checkCode, checkNewPassword } from '@/lib/account-checks';
import { call } from '@/lib/call';
import { signOut } from '@/lib/end-session';
import { toast } from '@/lib/toast';
import { useAction } from '@/lib/use-action';
import { useFields } from '@/lib/use-fields';
import { CodeField, PasswordField, ResendCodeButton } from '@/ui/account-fields';
import { Modal } from '@/ui/modal';

/** Opened once a reset code has been sent. */
export function PasswordDialog({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}): ReactElement {
  const { values, bind } = useFields({ code: '', newPassword: '', confirmation: '' });
  const { code, newPassword, confirmation } = values;
  const change = useAction(
    async () => {
      if (!checkCode(code) || !checkNewPassword(newPassword, confirmation)) return;
      await signOut(async () => {
        await call('accounts.resetPassword', { email, code, newPassword });
        toast.success('Password changed', 'Sign in with your new password.');
      });
    },
    (error) => toast.error('Reset failed', error.message),
  );
  return (
    <Modal
      size="sm"
      title="Change Password"
      description={`We sent a code to ${email}. Changing your password signs you out on every device.`}
      onClose={onClose}
      onSubmit={change.run}
      footer={
        <>
          <ResendCodeButton email={email} type="password_reset" />
          <Button type="submit" loading={change.pending} loadingText="Saving...">
            Save Password
          </Button>
        </>
      }
    >
      <Stack gap="4">
        <CodeField {...bind('code')} />
        <PasswordField label="New Password" purpose="new" {...bind('newPassword')} />
        <PasswordField label="Confirm Password" purpose="confirm" {...bind('confirmation')} />
      </Stack>
    </Modal>
  );
}
