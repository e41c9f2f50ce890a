import { type Item, ItemStatus, itemCategory, item as itemModel } from '@taotao/model';
import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { EditDrawer } from '../../editing/edit-drawer.tsx';
import { formFields } from '../../editing/form-fields.ts';
import { IntegerInput } from '../../editing/integer-input.tsx';
import { fieldLabel } from '../../entities/entity-view.tsx';
import { useItemSales } from '../../entities/item-sales.tsx';
import { statusOptions } from '../../entities/item-status.tsx';
import { useMessages } from '../../i18n/messages.ts';
import { ImageListInput } from '../../images/image-list-input.tsx';
import { HtmlLineInput } from '../../rich-text/html-line-input.tsx';
import { RichTextEditor } from '../../rich-text/rich-text-editor.tsx';
import { CategorySelect } from '../../tree/category-select.tsx';
import { ParametersInput } from '../parameters/parameters-input.tsx';
import { messages } from './messages.ts';
import { PriceInput } from './price-input.tsx';
import { SaleNotes } from './sale-notes.tsx';

/** Judged against the price as it is typed, since that decides whether a sale applies. */
function SalesOfItem({ item: { id, price = 0 } }: { item: Partial<Item> }): ReactNode {
  const typed = Form.useWatch<number>('price');
  return <SaleNotes listPrice={typed >= 0 ? typed : price} sales={useItemSales([id])(id)} />;
}

export function ItemDrawer({ item, onClose }: { item: Partial<Item>; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const field = formFields(itemModel, item);
  const title = item.id === undefined ? t.add : t.edit(item.id);
  const statuses = statusOptions().filter(({ value }) => value !== ItemStatus.deleted || value === item.status);

  async function checkPrice(_rule: unknown, fen: number | undefined): Promise<void> {
    if (fen === undefined || (fen !== item.price && !(fen >= 0))) throw new Error(t.badPrice);
  }

  const doneText = ({ status }: Item): string | undefined =>
    status === ItemStatus.deleted ? t.savedDeleted : undefined;

  return (
    <EditDrawer model={itemModel} title={title} row={item} width={780} doneText={doneText} onClose={onClose}>
      <Form.Item {...field('title')}>
        <Input />
      </Form.Item>
      <Form.Item {...field('sellPoint')} extra={t.sellPointHint}>
        <HtmlLineInput />
      </Form.Item>
      <div className="form-columns">
        <Form.Item {...field('cid')}>
          <CategorySelect model={itemCategory} leavesOnly />
        </Form.Item>
        <Form.Item {...field('status')}>
          <Radio.Group block optionType="button" options={statuses} />
        </Form.Item>
      </div>
      <SalesOfItem item={item} />
      <div className="form-columns">
        <Form.Item {...field('price')} validateDebounce={600} rules={[{ validator: checkPrice }]}>
          <PriceInput />
        </Form.Item>
        <Form.Item {...field('num')}>
          <IntegerInput inputMode="numeric" />
        </Form.Item>
        <Form.Item {...field('barcode')}>
          <Input />
        </Form.Item>
      </div>
      <Form.Item {...field('image')}>
        <ImageListInput max={itemModel.fields.image.maxItems} />
      </Form.Item>
      <Form.Item {...field('paramData')}>
        <ParametersInput />
      </Form.Item>
      <Form.Item {...field('itemDesc')}>
        <RichTextEditor label={fieldLabel(itemModel, 'itemDesc')} />
      </Form.Item>
    </EditDrawer>
  );
}
