import { ApartmentOutlined, EnvironmentOutlined, ProfileOutlined, ShoppingOutlined } from '@ant-design/icons';
import type { Section } from '../shell/section.ts';

export const catalogueSections: Section[] = [
  {
    path: 'items',
    label: ['Items', '商品'],
    icon: <ShoppingOutlined />,
    load: async () => (await import('./items/items-page.tsx')).ItemsPage,
  },
  {
    path: 'categories',
    params: ':categoryId?',
    label: ['Categories', '类目'],
    icon: <ApartmentOutlined />,
    load: async () => (await import('./categories/categories-page.tsx')).CategoriesPage,
  },
  {
    path: 'templates',
    label: ['Templates', '规格模板'],
    icon: <ProfileOutlined />,
    load: async () => (await import('./templates/templates-page.tsx')).TemplatesPage,
  },
  {
    path: 'areas',
    label: ['Areas', '区域'],
    icon: <EnvironmentOutlined />,
    load: async () => (await import('./areas/areas-page.tsx')).AreasPage,
  },
];
