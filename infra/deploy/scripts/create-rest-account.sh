#!/bin/sh
# MySQL's image runs this on its first start. `taotao migrate --grant-read` then opens just the shop's tables to it.
MYSQL_PWD="$MYSQL_ROOT_PASSWORD" mysql --user=root <<SQL
CREATE USER taotao_rest IDENTIFIED BY '$MYSQL_REST_PASSWORD';
SQL
