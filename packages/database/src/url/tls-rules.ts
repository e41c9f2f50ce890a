import mysql, { type SslOptions } from 'mysql2';
import {
  booleanOf,
  OFF,
  ON,
  type OptionRule,
  objectOf,
  pemFileOf,
  type Requested,
  refuse,
  rulesFor,
} from './option-rule.ts';

/** What mysql2 passes on to Node.js. It would ignore any other key. */
const SSL_KEYS = 'ca cert key passphrase crl ciphers ecdhCurve sigalgs secureOptions minVersion maxVersion'.split(' ');

const switchTls: OptionRule = (value, requested, name) => {
  requested[booleanOf(value) ? 'tlsOn' : 'tlsOff'] = name;
};

/** For an option that means nothing without TLS, and so asks for it. */
const withTls =
  (rule: (value: string, requested: Requested) => unknown): OptionRule =>
  (value, requested, name) => {
    requested.tlsOn = name;
    rule(value, requested);
  };

const fromFile = (key: 'ca' | 'cert' | 'key' | 'crl'): OptionRule =>
  withTls((path, { ssl }) => Object.assign(ssl, { [key]: pemFileOf(path) }));

/** The modes of MySQL's, MariaDB's and PostgreSQL's clients. Each that allows TLS gets it, fully verified. */
const setMode: OptionRule = (value, requested, name) => {
  if (/^(disabled?|false)$/i.test(value)) {
    requested.tlsOff = name;
    return;
  }
  requested.tlsOn = name;
  if (/^(trust|skip-verify|no-verify)$/i.test(value)) requested.unverified = name;
  else if (!/^(true|prefer(red)?|required?|verify[-_]?(ca|identity|full))$/i.test(value)) {
    refuse('must be VERIFY_IDENTITY or DISABLED');
  }
};

/** mysql2's own option. */
const setSsl: OptionRule = (value, requested, name) => {
  if (ON.test(value) || OFF.test(value)) return switchTls(value, requested, name);
  requested.tlsOn = name;
  const given = /^"?Amazon RDS"?$/.test(value) ? amazonProfile() : objectOf(value, 'true, false or a JSON object');
  const { rejectUnauthorized = true, verifyIdentity = true, ...others } = given;
  if (rejectUnauthorized !== true || verifyIdentity !== true) requested.unverified = name;
  if (Object.keys(others).some((key) => !SSL_KEYS.includes(key))) refuse(`takes only the keys ${SSL_KEYS.join(', ')}`);
  if (others.ca !== undefined && !String(others.ca).includes('-----BEGIN ')) {
    refuse('takes a certificate itself as its ca. Name a file with ssl-ca=/path/to/ca.pem');
  }
  Object.assign(requested.ssl, others);
};

/** The authorities that mysql2 bundles. Given the profile's name, it would not check the host. */
function amazonProfile(): Record<string, unknown> {
  const { ConnectionConfig } = mysql as unknown as { ConnectionConfig: { getSSLProfile(name: string): SslOptions } };
  return { ca: ConnectionConfig.getSSLProfile('Amazon RDS').ca };
}

function setVersions(list: string, { ssl }: Requested): void {
  const versions = ['TLSv1.2', 'TLSv1.3'].filter((version) => list.split(/\s*,\s*/).includes(version));
  if (versions.length === 0) refuse('must include TLSv1.2 or TLSv1.3');
  Object.assign(ssl, { minVersion: versions[0], maxVersion: versions.at(-1) });
}

export const TLS_RULES: [string, OptionRule][] = [
  ['ssl', setSsl],
  ['usessl', switchTls],
  // Not to require TLS is not to forbid it.
  ['requiressl', (value, requested, name) => booleanOf(value) && switchTls(value, requested, name)],
  ...rulesFor('sslmode tls', setMode),
  ...rulesFor(
    'verifyservercertificate sslverifyservercert sslverifycert sslverifyidentity',
    (value, requested, name) => {
      requested[booleanOf(value) ? 'tlsOn' : 'unverified'] = name;
    },
  ),
  ...rulesFor('trustservercertificate disablesslhostnameverification', (value, requested, name) => {
    if (booleanOf(value)) requested.unverified = name;
  }),
  ['sslaccept', (value, requested, name) => setMode(value === 'strict' ? 'required' : 'trust', requested, name)],
  ...rulesFor('sslca sslrootcert serversslcert', fromFile('ca')),
  ['sslcert', fromFile('cert')],
  ['sslkey', fromFile('key')],
  ['sslcrl', fromFile('crl')],
  ['sslservername', withTls((name, requested) => Object.assign(requested, { serverName: name || refuse('is empty') }))],
  ...rulesFor('tlsversion tlsversions enabledtlsprotocols', withTls(setVersions)),
  ...rulesFor('trustcertificatekeystoreurl trustcertificatekeystorepassword trustcertificatekeystoretype', () =>
    refuse('is for a Java key store. Export the CA as PEM, and name it with ssl-ca=/path/to/ca.pem'),
  ),
  ...rulesFor('clientcertificatekeystoreurl clientcertificatekeystorepassword clientcertificatekeystoretype', () =>
    refuse('is for a Java key store. Export it as PEM, and name the files with ssl-cert and ssl-key'),
  ),
];
