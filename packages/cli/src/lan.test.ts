import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { lanNotice } from './lan.ts';

const at = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];
const USELESS = {
  lo: at('127.0.0.1', { internal: true }),
  unplugged: at('169.254.3.4'),
  six: at('fe80::1', { family: 'IPv6' }),
};

test('the home network gets the QR code, ahead of a bridge or a VPN', () => {
  const notice = lanNotice(
    { ...USELESS, docker: at('172.17.0.1'), vpn: at('10.8.0.2'), wifi: at('192.168.1.20') },
    '3000',
    false,
  );
  expect(notice).toContain(renderUnicodeCompact('http://192.168.1.20:3000', { border: 2 }));
  expect(notice.match(/http:\S+/g)).toEqual([
    'http://192.168.1.20:3000',
    'http://10.8.0.2:3000',
    'http://172.17.0.1:3000',
  ]);
});

test('an IPv6 address is given where there is no other', () => {
  const six = { ...USELESS, wifi: at('2001:db8::7', { family: 'IPv6' }) };
  expect(lanNotice(six, '3000', false).match(/http:\S+/g)).toEqual(['http://[2001:db8::7]:3000']);
  expect(lanNotice({ ...six, wire: at('10.0.0.2') }, '3000', false).match(/http:\S+/g)).toEqual([
    'http://10.0.0.2:3000',
  ]);
});

test('with no network it says so', () => {
  expect(lanNotice(USELESS, '3000', false)).toBe('This machine is on no network, so only it can join.');
});
