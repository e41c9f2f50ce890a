import { type DragEvent, type ReactNode, useState } from 'react';

interface DropZoneProps {
  onFiles: (files: File[]) => void;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

export function DropZone({ onFiles, disabled, className = '', children }: DropZoneProps): ReactNode {
  const [over, setOver] = useState(false);

  function follow(event: DragEvent): void {
    // React passes on events from dialogs that are rendered inside the zone but shown elsewhere.
    if (disabled || !event.dataTransfer.types.includes('Files')) return;
    if (!event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each zone has a button that takes files too
    <div className={`drop-zone ${className}`} data-over={over} onDragOver={follow} onDragLeave={follow} onDrop={follow}>
      {children}
    </div>
  );
}
