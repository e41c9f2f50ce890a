import { connect, type Socket } from 'node:net';
import { createSecureContext, type SecureContextOptions } from 'node:tls';
import type { ConnectionOptions } from 'mysql2';
import { DRIVER_RULES } from '../url/driver-rules.ts';
import { OptionRefusal, type Requested } from '../url/option-rule.ts';
import { DatabaseUrlError, parseDatabaseUrl, type UrlOption } from '../url/parse-database-url.ts';
import { TLS_RULES } from '../url/tls-rules.ts';

const RULES = new Map([...TLS_RULES, ...DRIVER_RULES]);

/**
 * How any connection reaches the server and signs in, whether it is the pool's or reads the binlog. Throws a
 * `DatabaseUrlError` that names each option which would be ignored or unsafe, such as a zone other than `timeZone`.
 */
export function connectionOptionsOf(url: string, timeZone?: string): ConnectionOptions {
  const { options, ...address } = parseDatabaseUrl(url);
  // Without TLS, MySQL 8 needs its public key for an account's first sign-in after each restart. A URL can refuse it.
  const driver = { ...address, flags: ['-LOCAL_FILES'], allowPublicKeyRetrieval: true };
  const requested: Requested = { driver, ssl: {}, timeZone };
  const faults = [...options.flatMap((option) => apply(option, requested, options)), ...tlsFaults(requested)];
  if (faults.length > 0) throw new DatabaseUrlError(`In DATABASE_URL, ${[...new Set(faults)].join('. Also, ')}`);
  if (!requested.tlsOn) return driver;

  const serverName = requested.serverName ?? address.host;
  return {
    ...driver,
    host: serverName,
    ssl: { ...requested.ssl, rejectUnauthorized: true, verifyIdentity: true },
    stream: ({ config }: { config: ConnectionOptions }) => openSocket(address, config, serverName),
  };
}

/** Gives the option's fault, if it has one. */
function apply({ key, name, value, mayBeSecret }: UrlOption, requested: Requested, all: UrlOption[]): string[] {
  const rule = RULES.get(key);
  if (name.startsWith('amp;')) return ['options are separated by &amp;, as in XML. Write a plain &'];
  if (!rule && mayBeSecret) return ['an option after password is unknown. Put password last, with any & in it as %26'];
  if (!rule) return [`${name} is not an option that Taotao takes. Remove it`];
  if (all.some((other) => other.key === key && other.value !== value)) return [`${name} is given twice. Keep one`];
  try {
    rule(value, requested, name);
    return [];
  } catch (error) {
    if (error instanceof OptionRefusal) return [`${name} ${error.message}`];
    throw error;
  }
}

function tlsFaults({ tlsOn, tlsOff, unverified, ssl, driver }: Requested): string[] {
  if (tlsOn && tlsOff) return [`${tlsOn} asks for TLS, but ${tlsOff} turns it off. Remove one`];
  if (!tlsOn && driver.enableCleartextPlugin && !driver.socketPath) {
    return ['enableCleartextPlugin would send the password unencrypted. Add ssl-mode=VERIFY_IDENTITY'];
  }
  if (unverified && !tlsOff) {
    return [
      `${unverified} turns off a check of the server's certificate, which Taotao always makes. Leave the check on: ` +
        "name a private CA with ssl-ca=/path/to/ca.pem, and a certificate's name other than the host with ssl-server-name",
    ];
  }
  if (!tlsOn) return [];
  if (!ssl.cert !== !ssl.key) return ['ssl-cert and ssl-key go together. Give both'];
  try {
    createSecureContext(ssl as SecureContextOptions);
    return [];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return [`the TLS options cannot be used (${code}). Check that ssl-key is unencrypted, and belongs to ssl-cert`];
  }
}

/**
 * mysql2 tells Node.js the server's name only if it is no IP address. Node.js then takes the socket's `_host`, which it
 * leaves empty for an address, and so would check the certificate against `localhost`.
 */
function openSocket(address: { host: string; port: number }, config: ConnectionOptions, serverName: string): Socket {
  const { socketPath: path, enableKeepAlive: keepAlive, keepAliveInitialDelay } = config;
  const { host, port } = address;
  const socket = connect(path ? { path } : { host, port, noDelay: true, keepAlive, keepAliveInitialDelay });
  return Object.assign(socket, { _host: serverName });
}
