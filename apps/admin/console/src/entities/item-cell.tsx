import { splitLinks } from '@taotao/admin-api';
import type { ReactNode } from 'react';
import { Thumbnail } from '../images/thumbnail.tsx';

interface ItemCellProps {
  /** Comma-separated URLs, of which the first is shown. */
  image: string | null | undefined;
  title: ReactNode;
  /** The small line below the title. */
  children: ReactNode;
  below?: ReactNode;
}

/** An item in a table or a list of choices. */
export function ItemCell({ image, title, children, below }: ItemCellProps): ReactNode {
  return (
    <div className="item-cell">
      <Thumbnail url={splitLinks(image)[0]} width={44} />
      <div className="grow">
        {title}
        <div className="row-note ellipsis">{children}</div>
        {below}
      </div>
    </div>
  );
}
