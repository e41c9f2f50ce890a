import { createHash } from 'node:crypto';

export type Argument = string | number | Buffer;
type Send<Reply> = (command: string, args: Argument[]) => Promise<Reply>;
export type Script = <Reply>(send: Send<Reply>, keys: string[], args: Argument[]) => Promise<Reply>;

/**
 * Hosted services check a script's text, so none has flags or calls `INFO`, and each call names its key as `KEYS[n]`.
 * Keep to one call a line, for `nameCommand`.
 */
function script(lua: string): Script {
  const sha = createHash('sha1').update(lua).digest('hex');
  return (send, keys, args) =>
    send('evalsha', [sha, keys.length, ...keys, ...args])
      .catch((error: Error) => {
        if (!error.message.startsWith('NOSCRIPT')) throw error;
        return send('eval', [lua, keys.length, ...keys, ...args]);
      })
      .catch((error: Error) => Promise.reject(nameCommand(error, lua)));
}

/** For a command that a script may not call, Redis often gives only the line. */
function nameCommand(error: Error, lua: string): Error {
  const line = lua.split('\n')[Number(/user_script:(\d+)/.exec(error.message)?.[1]) - 1];
  const command = /redis\.call\('(\w+)'/.exec(line ?? '')?.[1];
  if (command) error.message += ` That line calls ${command}.`;
  return error;
}

export const LOG_LIMIT = 10_000;

/**
 * The only code that touches the change log: a sorted set of `p:<prefix>` members, scored by the counter value of their
 * last change, and one epoch member at score -1. It is one key because two could be evicted or migrated apart.
 *
 * Arguments: the caller's epoch and counter (or `none`, to get no changes); a JSON array of prefixes to append; the most
 * members to keep; the server's replication id; and 1 to reset a log that has lost changes, else it gives nil.
 */
export const exchangeLog = script(`
local limit, server = tonumber(ARGV[4]), ARGV[5]
local time = redis.call('TIME')

local epoch = redis.pcall('ZRANGE', KEYS[1], -1, -1, 'BYSCORE')[1]
local counter = 0
-- A first write that adds nothing: a replica refuses it, and after it a full Redis allows the others.
if epoch then
  redis.call('ZREMRANGEBYRANK', KEYS[1], 1, 0)
  counter = tonumber(redis.call('ZRANGE', KEYS[1], -1, -1, 'WITHSCORES')[2])
else
  redis.call('DEL', KEYS[1])
end

-- A log that is behind its caller has lost changes, whatever a proxy says of the server.
local behind = ARGV[1] == epoch and tonumber(ARGV[2]) > counter
if not epoch or behind or string.sub(epoch, 1, #server) ~= server then
  if ARGV[6] ~= '1' then return nil end
  epoch, counter = server .. '-' .. time[1] .. '.' .. time[2], 0
  redis.call('DEL', KEYS[1])
  redis.call('ZADD', KEYS[1], -1, epoch, 0, 'p:')
end

for _, prefix in ipairs(cjson.decode(ARGV[3])) do
  counter = counter + 1
  redis.call('ZADD', KEYS[1], counter, 'p:' .. prefix)
end

local floor = tonumber(redis.call('ZSCORE', KEYS[1], 'p:'))
if redis.call('ZCARD', KEYS[1]) > limit then
  -- A trimmed change must still be seen, so it becomes a change of everything.
  local last = 1 - limit
  floor = math.max(floor, tonumber(redis.call('ZRANGE', KEYS[1], last, last, 'WITHSCORES')[2]))
  redis.call('ZREMRANGEBYRANK', KEYS[1], 1, last)
  redis.call('ZADD', KEYS[1], floor, 'p:')
end

local changes = {}
if ARGV[1] ~= 'none' then
  local since = ARGV[1] == epoch and math.max(floor, tonumber(ARGV[2])) or floor
  changes = redis.call('ZRANGE', KEYS[1], string.format('(%d', since), '+inf', 'BYSCORE', 'WITHSCORES')
end
local now = time[1] * 1000 + math.floor(time[2] / 1000)
return { epoch, counter, floor, now, #changes > 0 and cjson.encode(changes) or '[]' }
`);

/**
 * A script for any number of entries, whose keys are each entry's and then its lease's. It is written out for each number,
 * since a loop could not name its keys as `KEYS[n]`. `linesFor` gets those two numbers.
 */
function scriptForEach(linesFor: (entry: number, lease: number) => string): Script {
  const scripts: Script[] = [];
  const luaFor = (length: number): string =>
    `local reply = {}\n${Array.from({ length }, (_, index) => linesFor(2 * index + 1, 2 * index + 2)).join('\n')}\nreturn reply`;
  return (send, keys, args) => {
    const count = keys.length / 2;
    scripts[count] ??= script(luaFor(count));
    return scripts[count](send, keys, args);
  };
}

/** Reads the entry in the same step, since the last holder may have stored it a moment ago. */
export const claimLeases = scriptForEach(
  (entry, lease) => `reply[${lease}] = redis.call('SET', KEYS[${lease}], '1', 'NX', 'PX', ARGV[1]) and 1 or 0
reply[${entry}] = redis.pcall('GET', KEYS[${entry}])`,
);

export const renewLeases = scriptForEach((_entry, lease) => `redis.call('PEXPIRE', KEYS[${lease}], ARGV[1])`);

/** Takes each entry, or an empty one, and then its time. A full Redis refuses the entry, and the lease must go all the same. */
export const storeAndRelease = scriptForEach(
  (
    entry,
    lease,
  ) => `if ARGV[${entry}] ~= '' then redis.pcall('SET', KEYS[${entry}], ARGV[${entry}], 'PX', ARGV[${lease}]) end
redis.call('DEL', KEYS[${lease}])`,
);
