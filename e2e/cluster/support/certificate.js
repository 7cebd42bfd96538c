import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, sharedFolder } from './programs.js';

/** Makes a self-signed certificate before the tests' processes start, which is the only time that Node can come to trust it. */
export default function makeCertificate() {
  const folder = sharedFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout privkey.pem -out fullchain.pem';
  const names = '-subj /CN=guncircle.test -addext subjectAltName=DNS:guncircle.test,IP:127.0.0.1';
  execFileSync(findProgram('openssl'), `${request} ${names}`.split(' '), { cwd: folder, stdio: 'pipe' });
  process.env.NODE_EXTRA_CA_CERTS = join(folder, 'fullchain.pem');
  return () => rmSync(folder, { recursive: true });
}
