import { FileExclamationOutlined, PictureOutlined } from '@ant-design/icons';
import { type ReactNode, useState } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import './images.css';

interface ThumbnailProps {
  url: string | null | undefined;
  width?: number | string;
  height?: number | string;
}

export function Thumbnail({ url, width = 48, height = width }: ThumbnailProps): ReactNode {
  const t = useMessages(messages);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (url && url !== brokenUrl) {
    return (
      <img
        className="thumbnail"
        src={url}
        alt=""
        style={{ width, height }}
        loading="lazy"
        draggable={false}
        onError={() => setBrokenUrl(url)}
      />
    );
  }
  return (
    <span className="thumbnail" style={{ width, height }} title={url ? t.broken : t.noImage}>
      {url ? <FileExclamationOutlined aria-hidden /> : <PictureOutlined aria-hidden />}
    </span>
  );
}
