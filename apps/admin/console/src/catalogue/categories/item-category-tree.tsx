import { EyeInvisibleOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/messages.ts';
import { CategoryTree } from '../../tree/category-tree.tsx';
import '../catalogue.css';
import { isInMenu } from './is-in-menu.ts';
import { messages } from './messages.ts';

interface ItemCategoryTreeProps {
  selectedId?: number;
  onSelect: (id: number | undefined) => void;
}

export function ItemCategoryTree(props: ItemCategoryTreeProps): ReactNode {
  const t = useMessages(messages);
  return (
    <CategoryTree
      {...props}
      path="/item-categories"
      title={t.title}
      extra={(node, categories) =>
        !categories.get(node.parentId) &&
        !isInMenu(node, categories) && (
          <span className="off-menu" title={t.whyNotInMenu}>
            <EyeInvisibleOutlined aria-hidden /> {t.notInMenu}
          </span>
        )
      }
    />
  );
}
