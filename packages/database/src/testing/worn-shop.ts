/** A shop as years of copying leave one. It has no `tb_content_category`, and each table has its own oddities. */
export const WORN_SHOP = [
  // 3-byte text, narrower columns, an `ON UPDATE` time, and NULL, '' and zero dates mixed.
  `create table tb_content (
    id int not null auto_increment primary key, category_id int not null, title varchar(20) comment 'it''s ? 标题',
    sub_title varchar(100) not null default '无', title_desc tinytext, url varchar(900), pic varchar(300), content text,
    created timestamp not null default current_timestamp on update current_timestamp, updated datetime
  ) charset utf8mb3 auto_increment 500`,
  `insert into tb_content values
    (7, 89, '春茶', '', null, 'not a URL', '', '<p>A&B</p>', '2015-07-27 14:41:57', '0000-00-00 00:00:00'),
    (8, 89, null, ' 空格 ', '', null, null, null, '0000-00-00 00:00:00', null),
    (9, 90, '', 'x', 'y', repeat('长', 900), null, repeat('满', 21845), '2016-01-01 00:00:00', '2015-02-31 00:00:00')`,

  // MyISAM, no primary key, and a required column that we know nothing of.
  `create table tb_item (
    id bigint, title varchar(50) not null, sell_point varchar(150), price int not null, num int unsigned not null,
    barcode char(13), image varchar(500), cid bigint not null, status tinyint not null, created datetime not null,
    updated datetime(3) not null, supplier varchar(10) not null
  ) engine MyISAM charset utf8mb3`,
  `insert into tb_item values
    (536563, '手机', '<b>清仓</b>', 29900, 4000000000, '', 'a.jpg,b.jpg', 3, 1, '0000-00-00', '2015-03-08 21:33:18.5', '甲'),
    (143771131488369, '电视', null, 0, 0, null, '', 404, 2, '2015-07-24 12:15:14', '2015-07-24 12:15:14', '')`,

  // No auto-increment, an id of 0, a bit for a flag, GBK, and a parent without children.
  `create table tb_item_cat (
    id bigint not null primary key, parent_id bigint, name varchar(50), status int, sort_order smallint,
    is_parent bit(1) default b'1', created date, updated datetime
  ) charset gbk`,
  `insert into tb_item_cat values (0, null, '零', 1, 1, 0, null, null), (3, 0, '图书、音像', null, null, 1, '2014-10-15', null)`,

  // Duplicate descriptions, which leave no room for a primary key.
  'create table tb_item_desc (item_id bigint, item_desc text, created datetime, updated datetime) charset gbk',
  `insert into tb_item_desc (item_id, item_desc) values (536563, '先'), (1, repeat('满', 32000)), (536563, '后'), (null, '')`,

  // Orphaned and duplicate parameters, and no indexes.
  `create table tb_item_param (
    id bigint not null, item_cat_id bigint, param_data text, created datetime, updated datetime) charset latin1`,
  `insert into tb_item_param (id, item_cat_id, param_data) values (1, 3, '[{"params":["é"],"group":"g"}]'), (2, 3, '')`,
  `create table tb_item_param_item (
    id bigint not null auto_increment primary key, item_id bigint, param_data text, created datetime, updated datetime
  ) charset utf8mb3`,
  `insert into tb_item_param_item (item_id, param_data) values (536563, '[]'), (536563, '[]'), (404, null), (null, '{')`,

  // An old row format, and names that only the default collation equates.
  `create table tb_area (
    area_id int(2) not null auto_increment primary key, area_name varchar(200) not null, priority int(2),
    create_time datetime, last_edit_time datetime
  ) charset utf8mb3 row_format compact`,
  `insert into tb_area (area_name, priority) values ('A区', 1), ('a区', 2), ('Ａ区', 0)`,
];
