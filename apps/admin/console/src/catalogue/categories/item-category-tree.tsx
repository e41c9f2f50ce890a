import { EyeInvisibleOutlined } from '@ant-design/icons';
import { itemCategory } from '@taotao/model';
import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/messages.ts';
import { CategoryTree } from '../../tree/category-tree.tsx';
import { messages } from './messages.ts';
import { useMenu } from './use-menu.ts';
import '../catalogue.css';

interface ItemCategoryTreeProps {
  selectedId?: number;
  onSelect: (id: number | undefined) => void;
}

export function ItemCategoryTree(props: ItemCategoryTreeProps): ReactNode {
  const t = useMessages(messages);
  const menu = useMenu();
  return (
    <CategoryTree
      {...props}
      model={itemCategory}
      title={t.title}
      extra={(node, categories) =>
        !categories.get(node.parentId) &&
        menu?.shows(node) === false && (
          <span className="off-menu" title={t.whyNotInMenu}>
            <EyeInvisibleOutlined aria-hidden /> {t.notInMenu}
          </span>
        )
      }
    />
  );
}
