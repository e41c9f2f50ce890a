import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

type ProxyCommand = (folder: string, port: number, originPort: number) => Promise<string[]>;

// In both, the header `x-refresh` replaces the cached copy, which is how a writer invalidates it.

export const varnishCommand: ProxyCommand = async (folder, port, originPort) => {
  const file = join(folder, `${port}.vcl`);
  await writeFile(
    file,
    `vcl 4.1;
    backend origin { .host = "127.0.0.1"; .port = "${originPort}"; }
    sub vcl_recv { if (req.http.x-refresh) { return (purge); } }
    sub vcl_backend_response { set beresp.ttl = 1h; }`,
  );
  // Without gzip support it keeps one copy for each encoding, and unpacks nothing.
  const options = `-F -j none -T none -s malloc,64m -p http_gzip_support=off -a 127.0.0.1:${port}`.split(' ');
  return ['varnishd', ...options, '-f', file, '-n', join(folder, `varnish-${port}`)];
};

export const nginxCommand: ProxyCommand = async (folder, port, originPort) => {
  const home = join(folder, `nginx-${port}`);
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  await mkdir(home);
  await writeFile(
    join(home, 'nginx.conf'),
    `daemon off; worker_processes 1; pid pid; ${process.getuid?.() === 0 ? 'user root;' : ''}
    events {}
    http {
      access_log off; keepalive_requests 100000000; open_file_cache max=1000;
      ${temporaryPaths.join(' ')}
      proxy_cache_path cache keys_zone=pages:10m;
      server {
        listen 127.0.0.1:${port};
        location / {
          proxy_pass http://127.0.0.1:${originPort};
          proxy_cache pages; proxy_cache_valid 200 1h; proxy_cache_bypass $http_x_refresh;
        }
      }
    }`,
  );
  return ['nginx', '-e', 'stderr', '-p', home, '-c', 'nginx.conf'];
};
