import { isIPv6 } from 'node:net';
import { isPortFree } from '@taotao/servers';
import { type Environment, integerSetting, readSettings, StartError, serviceSettings } from '@taotao/service';

const addressSettings = {
  HOST: serviceSettings.HOST,
  REST_PORT: integerSetting(1, 65_535, 8081),
  ADMIN_PORT: integerSetting(1, 65_535, 8080),
};

/** Where the two services will answer. Checked before anything starts, so that a taken port costs no waiting. */
export async function localAddresses(environment: Environment): Promise<{ rest: string; admin: string }> {
  const settings = readSettings(addressSettings, environment);
  if (settings.REST_PORT === settings.ADMIN_PORT) throw new StartError('REST_PORT and ADMIN_PORT must differ');
  for (const name of ['REST_PORT', 'ADMIN_PORT'] as const) {
    if (await isPortFree(settings[name], settings.HOST)) continue;
    throw new StartError(`Port ${settings[name]} is taken. Stop the program that uses it, or set ${name} to another`);
  }
  const reachable = ['0.0.0.0', '::'].includes(settings.HOST) ? '127.0.0.1' : settings.HOST;
  const host = isIPv6(reachable) ? `[${reachable}]` : reachable;
  return { rest: `http://${host}:${settings.REST_PORT}`, admin: `http://${host}:${settings.ADMIN_PORT}` };
}
